name: Lost Property
description: The stags would like their antlers back. They feel the draught. (The Ranger)
thanks: There is some argument over whose are whose.
giver: notice_board
minLevel: 8
maxLevel: 11
condition: weekday == "saturday"
repeat: daily
objectives:
  - {type: collect, item: stag_antler, count: 2, text: Recover antlers from poachers}
rewards:
  xp: 1200
  gold: 50
