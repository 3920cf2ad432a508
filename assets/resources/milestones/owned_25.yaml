name: Menagerie
count: 25
gold: 600
items:
  - {item: paw_cake, count: 10}
