name: Paw Cake
description: Oats, suet and a stamp on top.
type: consumable
level: 10
value: 12
on: pet
cooldownSeconds: 45
cooldownGroup: pet_snacks
color: "#ffb3c4"
effects:
  - {type: heal, amount: 130}
