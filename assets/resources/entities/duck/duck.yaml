name: Duck
element: water
level: 1
mobType: bird
roomDescription: A duck waddles along the bank.
lookDescription: It looks at your hands in case they hold bread.
hitMessage: {first: peck, third: pecks}
art: {size: 0.75}
tameable: true
tameBaseChance: 0.6
petAbilities: [quack]
petNote: Its quack puts any foe off its stroke.
evolves:
  - {into: royal_swan, level: 10}
loadItems:
  - {item: duck_feather, chance: 0.6}
# A first tame should survive a failed attempt or two.
useDefaultStats: false
stats: {attackPower: 8}
reactions:
  - event: say
    match: bread
    commands: show {self} quacks hopefully at {actor}.
