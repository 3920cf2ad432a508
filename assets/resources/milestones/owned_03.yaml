name: Good Company
count: 3
gold: 20
items:
  - {item: honey_treat, count: 3}
