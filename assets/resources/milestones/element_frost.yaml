name: Cold Hands
element: frost
gold: 500
items:
  - {item: honey_treat, count: 5}
