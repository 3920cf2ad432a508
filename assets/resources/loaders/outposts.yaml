rules:
  - {mob: hermit, room: hermit_door}
  - {mob: warden, room: warden_tent}
  - {mob: trapper, room: trader_sledge}
