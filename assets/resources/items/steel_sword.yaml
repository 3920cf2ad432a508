name: Steel Sword
description: It keeps an edge.
type: weapon
weaponDamage: 4.5
hitMessage: {first: slash, third: slashes}
randomBase: true
