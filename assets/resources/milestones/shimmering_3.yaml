name: Magpie
goal: shimmering
count: 3
gold: 800
items:
  - {item: honey_treat, count: 10}
