respawnSeconds: 20
rules:
  - {mob: goat, count: 4, room: goat_pasture}
  - {mob: goat, count: 3, path: east_trail}
  - {mob: goat, count: 2, room: farmstead}
