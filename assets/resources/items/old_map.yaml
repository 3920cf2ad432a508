name: Old Map
description: Whisperwood, with one corner marked "mine, keep out" in the Hermit's hand.
type: quest
