name: Glow Cap
description: Bright enough to read a recipe by.
level: 6
