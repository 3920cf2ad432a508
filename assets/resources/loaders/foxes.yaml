respawnSeconds: 60
rules:
  - {mob: fox, count: 2, haunts: [fox_glade, spring_head, stream_bank, boar_thicket], trail: fox_trail}
  - {mob: fox, count: 1, haunts: [hidden_grove, stag_lawn], trail: fox_trail}
