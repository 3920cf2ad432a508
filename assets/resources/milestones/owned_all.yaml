name: The Last Page
gold: 3000
items:
  - {item: hearthstone}
  - {item: royal_jelly}
  - {item: wildfire_seed}
