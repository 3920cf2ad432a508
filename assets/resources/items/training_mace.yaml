name: Training Mace
description: Heavier than it looks.
type: weapon
weaponDamage: 4
hitMessage: {first: smash, third: smashes}
