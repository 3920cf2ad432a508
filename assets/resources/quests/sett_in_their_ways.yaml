name: Sett in Their Ways
description: The badgers have tunnelled into my cellar and will not discuss it. Their sett is south of the trail, on this side of the stream.
thanks: We have agreed that Tuesdays are mine.
giver: hermit
minLevel: 7
prerequisite: supper_has_legs
objectives:
  - {type: kill, mob: badger, count: 4, text: "Drive off badgers, south-east"}
  - {type: collect, item: badger_claw, count: 2, text: Gather badger claws}
rewards:
  xp: 3000
  gold: 70
  items:
  - {item: honey_treat, count: 3}
