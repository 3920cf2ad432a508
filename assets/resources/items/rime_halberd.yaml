name: Rime Halberd
description: It stood guard for four hundred years, and would like an outing.
type: weapon
level: 20
weaponDamage: 23.5
hitMessage: {first: cleave, third: cleaves}
stats: {attackPower: 36}
