name: Glow Tonic
description: A spoonful of something bright, which heals a friend.
cooldownSeconds: 5
castSeconds: 1.5
range: 12
spell: true
color: "#c8f05a"
effects:
  - {type: heal, power: 8}
