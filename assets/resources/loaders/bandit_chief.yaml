respawnSeconds: 180
rules:
  - {mob: bandit_chief, room: bandit_camp}
