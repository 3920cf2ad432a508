name: Sunday Calls
description: Nobody ever visits the Miller unless they want flour. Go and want nothing. Then tell the Ranger, who worries. (The Elder)
thanks: She is still wondering what you wanted.
giver: notice_board
maxLevel: 4
condition: weekday == "sunday" and (level > 2 or questDone("something_shining"))
repeat: daily
objectives:
  - {type: talk, mob: miller, text: Call on the Miller}
  - {type: talk, mob: ranger, text: Tell the Ranger}
rewards:
  xp: 25
  gold: 10
