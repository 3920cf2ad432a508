name: Raise
description: Call a fallen member of your party back to their feet, where they lie.
class: cleric
level: 6
cost: 30%
cooldownSeconds: 30
castSeconds: 3
range: 8
spell: true
color: "#fff3c4"
lastOnBar: true
effects:
  - {type: raise, power: 0.5}
