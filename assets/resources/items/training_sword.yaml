name: Training Sword
description: Blunt, but well balanced.
type: weapon
weaponDamage: 4
hitMessage: {first: slash, third: slashes}
