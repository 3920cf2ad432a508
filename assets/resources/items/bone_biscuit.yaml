name: Bone Biscuit
description: Even the ducks like them.
type: consumable
value: 3
on: pet
cooldownSeconds: 45
cooldownGroup: pet_snacks
color: "#ffb3c4"
effects:
  - {type: heal, amount: 35}
