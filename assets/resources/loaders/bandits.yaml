respawnSeconds: 45
rules:
  - {mob: bandit, count: 2, path: wolf_range}
  - {mob: bandit_sentry, room: bandit_lookout}
  - {mob: bandit_tracker, zone: wilds}
