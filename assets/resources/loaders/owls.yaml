respawnSeconds: 90
rules:
  - {mob: moon_owl, count: 2, haunts: [moon_circle, spring_head, reed_pool, mushroom_dell], trail: owl_trail}
