name: Broody
description: Will sit on anything round.
hatchSpeed: 30%
