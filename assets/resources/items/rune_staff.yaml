name: Rune Staff
description: The carvings hum under your fingers.
type: weapon
weaponDamage: 4.5
hitMessage: {first: strike, third: strikes}
randomBase: true
