respawnSeconds: 60
rules:
  - {mob: glimmer_hare, count: 1, room: clover_field}
  - {mob: glimmer_hare, count: 2, path: clover_run}
  - {mob: glimmer_hare, count: 1, room: pond_island}
  - {mob: glimmer_hare, count: 1, haunts: [south_downs, south_bank, east_bank], trail: hare_trail}
