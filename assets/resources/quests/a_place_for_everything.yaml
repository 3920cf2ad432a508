name: A Place for Everything
description: A tidy mill is a happy mill. Press {key:window.layout}, and move any part of your screen to where you like it.
thanks: Much better. Or just the same, but now it is on purpose.
giver: miller
prerequisite: take_wing
autoAccept: true
objectives:
  - {type: editLayout, text: "Press {key:window.layout} to edit your screen"}
rewards:
  xp: 15
  gold: 10
  items:
  - {item: leather_gloves}
