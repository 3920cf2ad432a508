name: Weekend Market
banner: The Toffee Seller is in Cottage Lane.
every: weekend
lootMultiplier: 1.2
