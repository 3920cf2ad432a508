name: Plump
description: Built for comfort, and very hard to knock over.
raises: {health: 10%, armor: 5%}
lowers: {dodge: 3%}
