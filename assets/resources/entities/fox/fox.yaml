name: Ember Fox
level: 4
mobType: beast
roomDescription: An ember fox trails sparks from its tail.
lookDescription: Wary of everything but smoked fish, which the crabs at the millpond carry.
hitMessage: {first: bite, third: bites}
art: {size: 0.85}
class: assassin
useAbilities: true
