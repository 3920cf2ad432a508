name: Leather Boots
description: Good for many miles yet.
type: armor
slot: feet
stats: {armor: 8}
randomBase: true
