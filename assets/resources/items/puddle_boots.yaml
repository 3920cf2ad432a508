name: Puddle Boots
description: For getting out of the way, whatever the weather.
type: armor
slot: feet
level: 8
stats: {armor: 20, dodge: 14}
