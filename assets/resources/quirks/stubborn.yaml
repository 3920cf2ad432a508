name: Stubborn
description: Simply declines to be enchanted.
raises: {resilience: 10%, health: 3%}
