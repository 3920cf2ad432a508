name: Glimmer Hare Charm
description: It twitches in your hand. Use it to add the Glimmer Hare to your pets.
type: pet
petDefinition: glimmer_hare
