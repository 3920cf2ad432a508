name: Aurora Mantle
description: The hem is never the same colour twice.
type: armor
slot: body
level: 20
stats: {armor: 115, health: 36, resilience: 44}
