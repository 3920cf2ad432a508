rules:
  - {mob: elder, room: well_side}
  - {mob: pedlar, room: market_stall}
  - {mob: smith, room: smithy}
  - {mob: ranger, room: practice_ground}
  - {mob: miller, room: mill_door}
