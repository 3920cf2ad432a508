name: Stone
color: "#d9b98a"
strongAgainst: [water, star]
