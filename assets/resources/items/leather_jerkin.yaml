name: Leather Jerkin
description: Stiff enough to turn a tooth.
type: armor
slot: body
stats: {armor: 15}
randomBase: true
