respawnSeconds: 180
rules:
  - {mob: yeti, room: yeti_cave}
