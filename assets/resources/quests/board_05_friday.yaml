name: Coat Hooks
description: Tusks wanted. I have told a customer that they are dragon teeth, so be discreet. (The Pedlar)
thanks: A very small dragon, he says.
giver: notice_board
minLevel: 5
maxLevel: 7
condition: weekday == "friday"
repeat: daily
objectives:
  - {type: collect, item: boar_tusk, count: 3, text: Gather tusks from boars}
rewards:
  xp: 300
  gold: 25
