name: Breezy
description: Always knows where the tailwind is.
flySpeed: 10%
