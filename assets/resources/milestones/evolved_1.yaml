name: All Grown Up
goal: evolved
count: 1
gold: 40
items:
  - {item: bone_biscuit, count: 5}
