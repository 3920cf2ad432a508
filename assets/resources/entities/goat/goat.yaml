name: Mountain Goat
element: stone
level: 1
mobType: beast
roomDescription: A mountain goat chews and stares.
lookDescription: Shaggy, sure-footed and easily won over.
hitMessage: {first: butt, third: butts}
tameable: true
tameBaseChance: 0.6
petAbilities: [headbutt]
petNote: Stuns your foe with its head, which it was not using anyway.
evolves:
  - {into: crag_ram, level: 5}
# A first tame should survive a failed attempt or two.
useDefaultStats: false
stats: {attackPower: 8}
reactions:
  - event: tameFailed
    commands: show {self} snorts, and goes on chewing.
