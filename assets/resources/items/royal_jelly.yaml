name: Royal Jelly
description: One spoonful, and a bee starts giving orders.
level: 8
value: 60
