name: Wild Boar
element: leaf
level: 5
mobType: beast
roomDescription: A boar roots among the ferns.
lookDescription: It minds its own business until you mind it.
hitMessage: {first: gore, third: gores}
tameable: true
tameBaseChance: 0.4
petAbilities: [trample]
petNote: Tramples every foe around it. The one to bring when you are outnumbered.
loadItems:
  - {item: boar_tusk, chance: 0.8}
  - {profile: any_armor, chance: 0.1}
