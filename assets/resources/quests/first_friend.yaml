name: A First Friend
description: "Goats graze just east of the well. Attack one ({key:world.act}) to wound it, and press {key:combat.tame} before it faints: a tired goat listens better. If it says no, ask again."
thanks: It likes you. Take these, for when you meet something choosier. They are used by themselves.
giver: elder
autoAccept: true
objectives:
  - {type: visit, room: goat_pasture, text: "Walk east ({key:move.east}) to the goats"}
  - {type: tame, mob: goat, text: "Hit a goat ({key:world.act}), then {key:combat.tame}"}
rewards:
  xp: 30
  gold: 15
  items:
  - {item: honey_treat, count: 3}
