name: Toadstool Sceptre
description: A badge of office. Do not lick it.
type: weapon
level: 8
weaponDamage: 9.5
hitMessage: {first: bonk, third: bonks}
stats: {spellPower: 18}
