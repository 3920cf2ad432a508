name: Frozen World
startMap: yard
player: {bagSlots: 4}
taming: {maxChance: 1, channelSeconds: 0.1, cooldownSeconds: 0}
