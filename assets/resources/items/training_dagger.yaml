name: Training Dagger
description: Short, light and quick.
type: weapon
weaponDamage: 4
hitMessage: {first: stab, third: stabs}
