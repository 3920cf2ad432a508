name: The Frostfang
description: One trouble is left, in the cave east of the tower. The yeti has had toothache since autumn, and the avalanches are getting personal. Somebody has to knock it out for him.
thanks: Quiet, all the way to the top. Go and show the Elder what became of the stranger with the goat.
giver: warden
minLevel: 18
prerequisite: relight_the_tower
objectives:
  - {type: kill, mob: yeti, text: Defeat the Frostfang Yeti}
  - {type: collect, item: yeti_horn, text: Bring back his horn}
rewards:
  xp: 100000
  gold: 600
  standings:
    - {faction: meadow_watch, standing: 50}
