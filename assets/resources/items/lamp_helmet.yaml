name: Lamp Helmet
description: It makes you an honorary mole.
type: armor
slot: head
level: 7
quality: enchanted
stats: {armor: 28, health: 16, resilience: 14}
