name: Water
color: "#6fb0ff"
strongAgainst: [fire, star]
