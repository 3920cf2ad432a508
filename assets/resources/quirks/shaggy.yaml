name: Shaggy
description: Somewhere under all that is an animal.
raises: {armor: 10%, health: 3%}
