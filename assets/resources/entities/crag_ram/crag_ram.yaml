name: Crag Ram
element: stone
level: 10
mobType: beast
roomDescription: A crag ram stands as if the mountain had been put there for it.
lookDescription: It has eaten so much of the hillside that some has begun to show.
hitMessage: {first: ram, third: rams}
art: {size: 1.7}
rideable: true
mount: {saddleX: 22, saddleY: 29}
petAbilities: [crag_crash]
petNote: Stuns your foe for longer than any other pet can. It has found a use for its head at last.
petStrength: 1.12
