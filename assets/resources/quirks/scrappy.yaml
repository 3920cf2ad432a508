name: Scrappy
description: One torn ear, and no regrets.
raises: {damage: 3%, dodge: 3%}
