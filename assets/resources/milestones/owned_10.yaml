name: Naturalist
count: 10
gold: 120
items:
  - {item: hearthstone}
