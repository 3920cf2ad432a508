name: Stoic
description: Has seen worse, and will not be drawn on it.
raises: {armor: 10%, resilience: 10%}
