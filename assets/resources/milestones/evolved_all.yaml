name: Proud Parent
goal: evolved
gold: 1200
items:
  - {item: paw_cake, count: 10}
