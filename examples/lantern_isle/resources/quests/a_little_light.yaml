name: A Little Light
description: The Lamplighter has run out of matches. Tame a wickling in the glade to the east, and bring it to her cottage.
thanks: What a bright one! Keep it, dear. I only need to borrow the tail.
giver: lamplighter
autoAccept: true
objectives:
  - {type: tame, mob: wickling, text: Tame a wickling in the glade}
rewards:
  xp: 30
  gold: 10
