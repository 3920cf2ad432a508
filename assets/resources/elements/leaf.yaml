name: Leaf
color: "#8fd96a"
strongAgainst: [water, stone]
