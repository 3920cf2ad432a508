name: Star
color: "#d3a6ff"
strongAgainst: [fire, frost]
