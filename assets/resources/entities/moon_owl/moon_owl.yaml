name: Moon Owl
element: star
level: 9
mobType: bird
roomDescription: A moon owl turns its pale face to you.
lookDescription: It answers only to someone who has tamed a few creatures already.
hitMessage: {first: claw, third: claws}
art: {size: 0.85, glow: "#c8d0ff"}
class: cleric
useAbilities: true
petAbilities: [moonbeam]
petNote: A cleric with feathers. It heals you, blesses you and looks wise about it.
