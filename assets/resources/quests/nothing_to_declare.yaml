name: Nothing to Declare
description: Smugglers hold the switchbacks, north of the lake. They have our flour, our lamp oil and my spare cloak.
thanks: Keep the cloak. You have the look of a warden.
giver: warden
minLevel: 14
prerequisite: cold_snap
objectives:
  - {type: kill, mob: bandit_smuggler, count: 5, text: Clear the switchbacks}
rewards:
  xp: 24000
  gold: 200
  items:
  - {item: winter_cloak}
  standings:
    - {faction: meadow_watch, standing: 15}
