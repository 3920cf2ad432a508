name: Reckless
description: Leaps first. Has never once looked.
raises: {damage: 10%}
lowers: {health: 8%}
