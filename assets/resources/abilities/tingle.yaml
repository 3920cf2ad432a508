name: Tingle
description: A touch of the aurora, which stuns and then stings each round.
cost: 15%
cooldownSeconds: 12
range: 4
spell: true
color: "#9ff5d6"
effects:
  - {type: overTime, power: 0.45, seconds: 6}
  - {type: stun, seconds: 1}
