name: Seed for the Mill
description: This sack is too much for my back. Follow the road south to the windmill, and give it to the Miller.
thanks: Not a grain spilt! Now, about my supper.
giver: elder
handInTo: miller
prerequisite: good_neighbours
gives:
  - {item: seed_sack}
objectives:
  - {type: deliver, item: seed_sack, mob: miller, text: Take the sack to the Miller}
rewards:
  xp: 80
  gold: 20
