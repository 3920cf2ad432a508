name: Leather Gloves
description: For brambles, and for pets that nip.
type: armor
slot: hands
stats: {armor: 8}
randomBase: true
