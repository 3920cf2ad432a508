name: Good Neighbours
description: You will need more friends than a goat. Say good day to the Pedlar, the Smith and the Ranger, here on the green.
thanks: Now they know your face. Keep the rain off it with this.
giver: elder
prerequisite: first_friend
objectives:
  - {type: talk, mob: pedlar}
  - {type: talk, mob: smith}
  - {type: talk, mob: ranger}
rewards:
  xp: 20
  items:
    - {item: leather_cap}
