name: Lever
type: lever
art: {size: 0.88}
