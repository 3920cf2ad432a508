name: Signal Lantern
description: It burns glow caps, and no wind can put it out.
type: quest
