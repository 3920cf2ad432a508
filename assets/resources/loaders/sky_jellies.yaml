condition: isNight
respawnSeconds: 45
rules:
  - {mob: sky_jelly, count: 4, room: frozen_lake}
