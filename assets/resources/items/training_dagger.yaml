name: Training Dagger
description: Short, light and quick.
type: weapon
weaponDamage: 3.5
hitMessage: {first: stab, third: stabs}
