name: Frost Drake Charm
description: It frosts the inside of your bag. Use it to add the Frost Drake to your pets.
type: pet
petDefinition: frost_drake
