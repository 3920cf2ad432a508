name: Rune Staff
description: The carvings hum under your fingers.
type: weapon
weaponDamage: 6
hitMessage: {first: strike, third: strikes}
randomBase: true
