name: Keeper of the Flame
element: fire
gold: 500
items:
  - {item: honey_treat, count: 5}
