name: The Supply Road
description: Everything between the wood and my tent wants moving out of the way. (The Warden)
thanks: The cart got through. It was the wrong cart, but it is a start.
giver: notice_board
minLevel: 12
maxLevel: 15
repeat: weekly
objectives:
  - {type: kill, mob: bandit_poacher, count: 5, text: Stop poachers}
  - {type: kill, mob: dusk_wolf, count: 5, text: Banish dusk wolves}
  - {type: kill, mob: ice_sprite, count: 8, text: Shatter ice sprites}
rewards:
  xp: 15000
  gold: 270
  items:
    - {item: frost_berry, count: 2}
