name: Aurora Staff
description: Three feathers, freely moulted.
type: weapon
level: 20
weaponDamage: 23.5
hitMessage: {first: strike, third: strikes}
stats: {spellPower: 46}
