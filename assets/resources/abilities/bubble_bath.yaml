name: Bubble Bath
description: Bubbles that sting a crowd of foes, and heal axolotl and owner.
cooldownSeconds: 10
cost: 5%
spell: true
color: "#f9b4cb"
effects:
  - {type: area, power: 1, radius: 3}
  - {type: heal, power: 0.7}
