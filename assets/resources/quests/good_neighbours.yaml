name: Good Neighbours
description: You will need some friends with fewer legs. Say good day to the Pedlar, the Smith and the Ranger, here on the green.
thanks: "Now they know your face. Keep the rain off it with this: put it on from your bag."
giver: elder
prerequisite: something_shining
objectives:
  - {type: talk, mob: pedlar, text: "Talk to the Pedlar ({key:world.act})"}
  - {type: talk, mob: smith, text: Talk to the Smith}
  - {type: talk, mob: ranger, text: Talk to the Ranger}
rewards:
  xp: 40
  items:
  - {item: leather_cap}
