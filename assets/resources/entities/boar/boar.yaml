name: Wild Boar
level: 3
mobType: beast
roomDescription: A boar roots among the ferns.
lookDescription: It minds its own business until you mind it.
hitMessage: {first: gore, third: gores}
class: warrior
useAbilities: true
loadItems:
  - {item: boar_tusk, chance: 0.6}
  - {profile: any_armor, chance: 0.05}
