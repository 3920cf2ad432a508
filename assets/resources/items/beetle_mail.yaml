name: Beetle Mail
description: The beetle had grown out of it.
type: armor
slot: body
level: 8
stats: {armor: 42, health: 12}
