name: Bad Dreams
description: The poachers took an axe to the Old Oak, south of the lawn. Now its keeper sleeps badly, and his dreams are getting out. They have teeth.
thanks: That is the symptom dealt with.
giver: hermit
minLevel: 10
prerequisite: a_bad_back
objectives:
  - {type: kill, mob: dusk_wolf, count: 5, text: Banish dusk wolves}
rewards:
  xp: 11000
  gold: 120
