name: Keeping the Pass
description: It does not stay kept. (The Warden)
thanks: Kept. Same again on Monday.
giver: notice_board
minLevel: 16
repeat: weekly
objectives:
  - {type: kill, mob: ice_sprite, count: 6, text: Shatter ice sprites}
  - {type: kill, mob: bandit_smuggler, count: 5, text: Clear the switchbacks}
  - {type: kill, mob: polar_bear, count: 4, text: Best polar bears}
rewards:
  xp: 36000
  gold: 450
  items:
    - {item: greater_healing_potion, count: 2}
