respawnSeconds: 60
rules:
  - {mob: ice_sprite, count: 4, room: frozen_lake}
  - {mob: ice_sprite, count: 2, room: goat_stair}
  - {mob: rime_wraith, count: 4, room: ruined_tower}
