name: Gifted
description: Good at everything, and a little smug about it.
weight: 3
raises: {health: 6%, damage: 6%}
