name: Moon Owl Charm
description: It shines a little after dark. Use it to add the Moon Owl to your pets.
type: pet
petDefinition: moon_owl
