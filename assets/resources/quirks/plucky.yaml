name: Plucky
description: Down, perhaps, but never for long.
revival: 50%
