name: Training Staff
description: Ash wood, worn smooth by many pupils.
type: weapon
weaponDamage: 5.5
hitMessage: {first: strike, third: strikes}
