# Slow to return, so that the way to their chief can be cleared.
respawnSeconds: 180
rules:
  - {mob: bandit, count: 2, room: pine_slope}
  - {mob: bandit_sentry, room: bandit_lookout}
  - {mob: bandit_tracker, room: pine_slope}
