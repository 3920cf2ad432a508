name: Badger Claw
description: Better than a trowel, and it knows it.
level: 8
