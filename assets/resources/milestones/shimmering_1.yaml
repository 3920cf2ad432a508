name: Something in the Light
goal: shimmering
count: 1
gold: 200
items:
  - {item: honey_treat, count: 5}
