name: Digging Claws
description: One size fits all moles.
type: armor
slot: hands
level: 8
stats: {armor: 20, crit: 14}
