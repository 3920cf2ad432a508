respawnSeconds: 90
rules:
  - {mob: bandit, count: 2, room: pine_slope}
  - {mob: bandit_sentry, room: bandit_lookout}
  - {mob: bandit_tracker, room: pine_slope}
  - {mob: bandit_poacher, count: 4, room: stag_lawn}
  - {mob: bandit_smuggler, count: 4, room: switchbacks}
