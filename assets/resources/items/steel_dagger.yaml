name: Steel Dagger
description: Thin enough to find any gap.
type: weapon
weaponDamage: 4.5
hitMessage: {first: stab, third: stabs}
randomBase: true
