name: Relight the Tower
description: The road is open, so the lantern can go up. Wraiths have the old tower, at the top of the switchbacks. Evict them.
thanks: There it shines. They will see that from the village well.
giver: warden
minLevel: 17
prerequisite: nothing_to_declare
objectives:
  - {type: visit, room: ruined_tower, text: Climb to the ruined tower}
  - {type: kill, mob: rime_wraith, count: 4, text: Banish rime wraiths}
rewards:
  xp: 36000
  gold: 260
  standings:
    - {faction: meadow_watch, standing: 20}
