name: Scorched Pawprints
type: trail
text: Small paws have singed the grass.
art: {size: 1.25}
