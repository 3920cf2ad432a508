rules:
  - {mob: snow_doorkeeper, room: glacier_gate_post}
