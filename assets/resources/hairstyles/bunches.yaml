name: Bunches
