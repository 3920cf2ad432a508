name: Dazzled
goal: shimmering
count: 10
gold: 4000
