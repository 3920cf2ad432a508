name: The Long Way Home
description: Someone should tell the village that the pass is open. It ought to be you.
thanks: There you are, dear. I saw the light. Now sit down, and tell me all of their names.
giver: warden
handInTo: elder
minLevel: 18
prerequisite: the_frostfang
autoAccept: true
objectives:
  - {type: talk, mob: elder, text: Visit the Elder in the village}
rewards:
  xp: 1000
  gold: 500
