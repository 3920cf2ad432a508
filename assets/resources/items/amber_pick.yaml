name: Amber Pick
description: Harder than it looks, and it looks like toffee.
type: weapon
level: 8
weaponDamage: 9.5
hitMessage: {first: hack, third: hacks}
stats: {attackPower: 14}
