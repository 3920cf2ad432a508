name: Lights Out
description: The northern lights are a bird, and she has not been out in four hundred years. The Abbot rings a bell to keep her asleep. Somebody should tell him. Take three to five friends of about level 20, and let one be a healer.
thanks: Look up! No, wait until dark. She dropped these on the way out, and I have made them into a hat.
giver: snow_doorkeeper
minLevel: 18
objectives:
  - {type: kill, mob: walrus_abbot, text: "Silence Abbot Oom, with a party"}
  - {type: kill, mob: aurora_phoenix, text: Outlast the Aurora Phoenix}
rewards:
  xp: 60000
  gold: 800
  items:
    - {item: plume_crown}
