rules:
  - {mob: guard, path: watch_round}
