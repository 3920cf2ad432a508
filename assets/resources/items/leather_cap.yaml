name: Leather Cap
description: Warm about the ears.
type: armor
slot: head
stats: {armor: 10}
randomBase: true
