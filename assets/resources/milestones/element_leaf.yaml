name: Green Fingers
element: leaf
gold: 500
items:
  - {item: honey_treat, count: 5}
