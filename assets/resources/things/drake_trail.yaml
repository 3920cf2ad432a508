name: Frosty Scales
type: trail
text: Something with claws has had a good scratch here.
art: {size: 1.25}
