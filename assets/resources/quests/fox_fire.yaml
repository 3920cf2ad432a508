name: Fox Fire
description: Something keeps lighting my stove before I am up. Start in the glade to the north, and follow its prints if it has moved on. It will want a smoked fish each time you ask, and I happen to sell them.
thanks: So that is who it was. I shall have to buy matches.
giver: hermit
minLevel: 6
prerequisite: supper_has_legs
objectives:
  - {type: tame, mob: fox, text: "Track down and tame an Ember Fox"}
rewards:
  xp: 2500
  gold: 50
