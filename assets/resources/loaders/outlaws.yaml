respawnSeconds: 75
rules:
  - {mob: bandit_poacher, count: 5, room: stag_lawn}
  - {mob: bandit_smuggler, count: 5, room: switchbacks}
