name: Wildfire Seed
description: It sprouts only in a blaze. Foxes cannot take their eyes off it.
level: 10
value: 60
