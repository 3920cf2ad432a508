condition: isNight
respawnSeconds: 30
rules:
  - {mob: lantern_moth, count: 3, room: hay_meadow}
  - {mob: lantern_moth, count: 2, room: old_orchard}
