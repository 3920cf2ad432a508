name: Beating the Bounds
description: Somebody must check that the orchard and the downs are where we left them. (The Elder)
thanks: Both present. The Elder will be relieved.
giver: notice_board
maxLevel: 4
condition: weekday == "wednesday" and (level > 2 or questDone("something_shining"))
repeat: daily
objectives:
  - {type: visit, room: old_orchard, text: Look in on the Old Orchard}
  - {type: visit, room: south_downs, text: Look in on the South Downs}
rewards:
  xp: 25
  gold: 10
