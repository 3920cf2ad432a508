name: Royal Jelly
description: One spoonful, and a bee starts giving orders.
level: 10
value: 60
