name: Cat
element: fire
level: 1
mobType: beast
roomDescription: A cat sits in a patch of sun.
lookDescription: It belongs to nobody, and is fed by everybody.
hitMessage: {first: scratch, third: scratches}
art: {size: 0.8}
tameable: true
tameBaseChance: 0.6
petAbilities: [purr, nip]
petNote: Purrs your wounds better. It would have done that anyway; do not read anything into it.
evolves:
  - {into: hearth_lion, item: hearthstone}
# A first tame should survive a failed attempt or two.
useDefaultStats: false
stats: {attackPower: 8}
reactions:
  - event: say
    match: kitty
    commands: show {self} looks at {actor}, and then pointedly away.
