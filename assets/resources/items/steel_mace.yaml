name: Steel Mace
description: It settles most arguments.
type: weapon
weaponDamage: 6
hitMessage: {first: smash, third: smashes}
randomBase: true
