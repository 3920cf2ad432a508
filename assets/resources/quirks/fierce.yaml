name: Fierce
description: Growls at thunder, and thunder thinks twice.
raises: {damage: 6%}
