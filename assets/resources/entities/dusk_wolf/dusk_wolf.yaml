name: Dusk Wolf
element: star
level: 11
mobType: spirit
roomDescription: A wolf-shaped piece of evening pads between the roots.
lookDescription: It casts no shadow, being one. It is sleepwalking, and wakes up cross.
hitMessage: {first: bite, third: bites}
art: {size: 1.15}
useDefaultStats: false
stats: {experience: 1500}
gold: {min: 8, max: 18}
loadItems:
  - {profile: any_gear, chance: 0.25}
