name: Cinder Newt
element: fire
level: 13
mobType: amphibian
roomDescription: A cinder newt sits in a puddle that was snow a moment ago.
lookDescription: It has heard that the pass is cold, but has never found any of it to be.
hitMessage: {first: nip, third: nips}
art: {size: 0.9, glow: "#ff9a50"}
speed: 1.8
tameable: true
tameBaseChance: 0.4
petAbilities: [smoulder]
petNote: Spits a coal that burns for a long time, and weakens your foe with the smoke.
useDefaultStats: false
stats: {experience: 2500}
loadItems:
  - {item: hearthstone, chance: 0.15}
