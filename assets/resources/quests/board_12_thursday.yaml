name: Mountain Post
description: Tell the Warden that her socks are in the post, and the Trapper that the biscuits were. (The Pedlar)
thanks: Neither was surprised.
giver: notice_board
minLevel: 12
maxLevel: 15
condition: weekday == "thursday"
repeat: daily
objectives:
  - {type: talk, mob: warden, text: Tell the Warden}
  - {type: talk, mob: trapper, text: Tell the Trapper}
  - {type: visit, room: frozen_lake, text: Look for the post on the lake}
rewards:
  xp: 5000
  gold: 90
