name: Hearty
description: Never misses a meal, and it shows.
raises: {health: 8%}
