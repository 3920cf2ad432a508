name: Ringer's Mitts
description: They are still humming.
type: armor
slot: hands
level: 20
stats: {armor: 52, crit: 36}
