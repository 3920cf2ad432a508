name: Training Mace
description: Heavier than it looks.
type: weapon
weaponDamage: 5.5
hitMessage: {first: smash, third: smashes}
