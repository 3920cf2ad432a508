name: Heartwood Staff
description: It puts out a leaf each spring. Heavy enough for any class.
type: weapon
level: 11
quality: enchanted
weaponDamage: 11
hitMessage: {first: strike, third: strikes}
stats: {health: 20, spellPower: 20}
