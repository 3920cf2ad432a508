name: Seed for the Mill
description: This sack is too much for my back. Follow the road south to the windmill, and give it to the Miller.
thanks: Not a grain spilt! The Elder was asking for someone brave, by the way.
giver: elder
handInTo: miller
prerequisite: good_neighbours
gives:
  - {item: seed_sack}
objectives:
  - {type: deliver, item: seed_sack, mob: miller}
rewards: {xp: 50, gold: 20}
