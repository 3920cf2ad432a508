name: The Drift with Ears
description: A lynx on the ridge to the north has taken my lunch eleven days running. I would like to be introduced.
thanks: Charmed. Is that my sandwich?
giver: trapper
minLevel: 14
prerequisite: black_tie
objectives:
  - {type: tame, mob: lynx, text: "Tame a Snow Lynx, north"}
rewards:
  xp: 22000
  gold: 170
  items:
  - {item: frost_berry, count: 2}
