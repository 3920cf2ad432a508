name: Training Staff
description: Ash wood, worn smooth by many pupils.
type: weapon
weaponDamage: 4
hitMessage: {first: strike, third: strikes}
