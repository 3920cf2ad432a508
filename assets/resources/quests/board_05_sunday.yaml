name: Not Asking After Him
description: I do not want to know how my brother is. Go and find out, so that I can not want to know it. (The Elder)
thanks: Under the notice she has written, And is he eating?
giver: notice_board
minLevel: 5
maxLevel: 7
condition: weekday == "sunday"
repeat: daily
objectives:
  - {type: talk, mob: hermit, text: Call on the Hermit}
  - {type: visit, room: stream_bank, text: See that his stream still runs}
rewards:
  xp: 300
  gold: 25
