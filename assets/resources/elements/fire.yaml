name: Fire
color: "#ff8a4a"
strongAgainst: [leaf, frost]
