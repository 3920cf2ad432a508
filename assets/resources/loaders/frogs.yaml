respawnSeconds: 20
rules:
  - {mob: frog, count: 3, room: pond_shore}
  - {mob: frog, count: 3, path: east_trail}
