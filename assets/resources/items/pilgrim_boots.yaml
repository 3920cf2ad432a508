name: Pilgrim Boots
description: They have never once slipped.
type: armor
slot: feet
level: 20
stats: {armor: 52, dodge: 36}
