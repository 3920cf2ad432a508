rules:
  - {mob: notice_board, room: cottage_lane, at: {x: 10.5, y: 31.5}}
