name: Stag Antler
description: Six points, and a little velvet.
level: 10
