# To borrow with art.from, or to place in Tiled.
name: Chest
type: chest
gold: {min: 5, max: 15}
