# Tames are sure and quick, pets find nothing, and one item fills the bag. The yard has a pond
# (20-26, 3-9), a wall (y 20), a closed pen (1-6, 13-18) and a portal (10-12, 10).
welcome: Welcome to the yard.
startMap: yard
player: {bagSlots: 1}
quirks: {findsPerDay: 0}
taming: {maxChance: 1, channelSeconds: 0.1, cooldownSeconds: 0, skillBonus: 0.005, hpBonus: 0.3, xp: 50}
