name: Curious
description: Has to know what is under every stone.
xp: 15%
