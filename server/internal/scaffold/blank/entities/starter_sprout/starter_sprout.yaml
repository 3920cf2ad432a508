# Something to tame. Its picture is the .svg beside this file.
name: Sprout
level: 1
mobType: plant
roomDescription: A sprout bobs in the grass.
lookDescription: It looks as if it would follow you anywhere.
hitMessage: {first: bump, third: bumps}
art: {size: 0.8}
tameable: true
tameBaseChance: 70%
useDefaultStats: false
stats: {attackPower: 8}
