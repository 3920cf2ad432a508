name: Sack of Seed
description: Barley for the Miller, south of the green.
type: quest
