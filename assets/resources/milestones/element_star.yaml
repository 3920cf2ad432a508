name: Stargazer
element: star
gold: 500
items:
  - {item: honey_treat, count: 5}
