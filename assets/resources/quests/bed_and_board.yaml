name: Bed and Board
description: Twelve is all that can follow one person without it being a parade. Leave one with me, on my Stable tab or with /pet store. It costs nothing, and any keeper can fetch it for you. We have a very long corridor.
thanks: It has the stall by the window. Have it back whenever you like; it will pretend not to have missed you.
giver: stable_keeper
minLevel: 9
prerequisite: blank_pages
objectives:
  - {type: store, text: Leave a pet with a keeper}
rewards:
  xp: 600
  gold: 40
  items:
    - {item: honey_treat, count: 3}
