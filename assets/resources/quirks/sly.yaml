name: Sly
description: Waits until the other one blinks.
raises: {crit: 8%}
