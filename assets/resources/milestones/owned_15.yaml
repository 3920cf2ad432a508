name: Well Travelled
count: 15
gold: 250
items:
  - {item: wildfire_seed}
