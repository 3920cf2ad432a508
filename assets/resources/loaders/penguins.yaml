respawnSeconds: 25
rules:
  - {mob: penguin, count: 6, room: frozen_lake}
