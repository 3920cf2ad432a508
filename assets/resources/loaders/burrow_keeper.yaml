rules:
  - {mob: mole_surveyor, room: burrow_gate_post}
