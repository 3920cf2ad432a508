name: Temple Chime
description: One clear note, which heals a friend.
cooldownSeconds: 5
castSeconds: 1.5
range: 12
spell: true
color: "#8ff5c0"
effects:
  - {type: heal, power: 8}
