name: Trapper's Pie
description: Warms the hands first, and the rest after.
type: consumable
level: 14
value: 11
cooldownSeconds: 120
cooldownGroup: meals
color: "#f6d08f"
effects:
  - {type: healOverTime, amount: 17, seconds: 12}
