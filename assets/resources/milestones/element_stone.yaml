name: Rock Collection
element: stone
gold: 500
items:
  - {item: honey_treat, count: 5}
