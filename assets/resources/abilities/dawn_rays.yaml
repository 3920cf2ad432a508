name: Dawn Rays
description: A beam at everybody. Fan out, then step aside.
cooldownSeconds: 6
spell: true
color: "#f58ad0"
warning: {seconds: 2, shape: line, radius: 16, width: 2, at: everyone}
effects:
  - {type: damage, power: 3.5}
