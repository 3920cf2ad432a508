name: Pillow Stuffing
description: The ducks keep me awake, so it is only fair that they fill my pillow.
thanks: Softer already. There is always room for more.
giver: miller
prerequisite: the_smokehouse_gang
repeatable: true
objectives:
  - {type: collect, item: duck_feather, count: 3, text: Gather feathers from ducks}
rewards:
  xp: 15
  gold: 12
  standings:
    - {faction: meadow_watch, standing: 1}
