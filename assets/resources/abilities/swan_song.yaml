name: Swan Song
description: One high note that weakens every foe nearby, and restores mana to swan and owner.
cost: 15%
cooldownSeconds: 12
spell: true
color: "#7fd4ff"
effects:
  - {type: area, power: 0.85, radius: 3}
  - {type: debuff, power: 0.2, seconds: 6}
  - {type: mana, power: 0.08}
