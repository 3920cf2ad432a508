name: Wisp Charm
type: pet
petDefinition: wisp
