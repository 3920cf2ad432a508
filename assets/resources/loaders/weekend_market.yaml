condition: eventActive("weekend_market")
rules:
  - {mob: toffee_seller, room: cottage_lane, at: {x: 7.5, y: 31.5}}
