name: A Full House
count: 6
gold: 50
items:
  - {item: royal_jelly}
