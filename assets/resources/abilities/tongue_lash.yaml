name: Tongue Lash
description: A long, straight, sticky blow. Step out of its line.
cooldownSeconds: 6
color: "#f783ac"
warning: {seconds: 2, shape: line, radius: 14, width: 2.5, at: target}
effects:
  - {type: damage, power: 4}
  - {type: debuff, power: 0.2, seconds: 6}
