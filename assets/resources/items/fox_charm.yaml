name: Ember Fox Charm
description: It is warm to the touch. Use it to add the Ember Fox to your pets.
type: pet
petDefinition: ember_fox
