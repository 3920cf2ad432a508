name: Steel Mace
description: It settles most arguments.
type: weapon
weaponDamage: 4.5
hitMessage: {first: smash, third: smashes}
randomBase: true
