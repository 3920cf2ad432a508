name: Wolf Pelt
description: Thick, grey and warm.
