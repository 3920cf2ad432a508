name: Show-off
description: Checks that you were watching.
raises: {crit: 10%, damage: 3%}
lowers: {armor: 10%}
