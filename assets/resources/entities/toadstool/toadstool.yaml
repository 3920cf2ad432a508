name: Walking Toadstool
element: leaf
level: 6
mobType: fungus
roomDescription: A toadstool is nearer than it was.
lookDescription: It has heard what goes into the Hermit's soup.
hitMessage: {first: bump, third: bumps}
art: {size: 0.85}
aggression: players
speed: 1.4
useDefaultStats: false
stats: {experience: 300}
loadItems:
  - {item: glow_cap, chance: 0.8}
  - {profile: any_armor, chance: 0.1}
gold: {min: 3, max: 8}
reactions:
  - event: death
    chance: 30%
    commands: emote sighs out a cloud of spores.
