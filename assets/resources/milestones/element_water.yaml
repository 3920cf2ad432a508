name: Wet Feet
element: water
gold: 500
items:
  - {item: honey_treat, count: 5}
