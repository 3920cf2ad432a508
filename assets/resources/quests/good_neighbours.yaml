name: Good Neighbours
description: You will need some friends with fewer legs. Say good day to the Pedlar, the Smith and the Ranger, here on the green.
thanks: "Now they know your face. Keep the rain off it with this: click it in your bag to put it on."
giver: elder
prerequisite: something_shining
objectives:
  - {type: talk, mob: pedlar, text: Right-click the Pedlar}
  - {type: talk, mob: smith, text: Right-click the Smith}
  - {type: talk, mob: ranger, text: Right-click the Ranger}
rewards:
  xp: 40
  items:
  - {item: leather_cap}
