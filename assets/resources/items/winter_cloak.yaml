name: Warden's Cloak
description: Like wearing a warm room.
type: armor
slot: body
level: 15
quality: enchanted
stats: {armor: 90, health: 30, resilience: 40}
