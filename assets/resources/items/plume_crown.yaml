name: Plume Crown
description: You can read by it.
type: armor
slot: head
level: 18
quality: enchanted
stats: {armor: 72, health: 42, resilience: 36}
