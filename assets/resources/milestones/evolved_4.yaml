name: They Grow So Fast
goal: evolved
count: 4
gold: 300
items:
  - {item: paw_cake, count: 5}
