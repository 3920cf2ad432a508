name: Frost
color: "#9fe3f5"
strongAgainst: [leaf, stone]
