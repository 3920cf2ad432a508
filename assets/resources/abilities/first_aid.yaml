name: First Aid
description: Bind your wounds or a selected party member's, and their pet's if it is near.
level: 1
cost: 20%
cooldownSeconds: 30
castSeconds: 2
range: 3
color: "#ffb3c4"
effects:
  - {type: heal, power: 1.5}
