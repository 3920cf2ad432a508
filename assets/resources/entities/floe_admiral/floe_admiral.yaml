name: Floe Admiral
element: frost
level: 16
mobType: bird
roomDescription: A floe admiral reviews the fleet, which is late.
lookDescription: It has never had a ship, and has never lost one either.
hitMessage: {first: slap, third: slaps}
art: {size: 1.3}
petAbilities: [broadside]
petNote: Stuns a wide crowd, and orders you to hit harder. Oddly, it works.
petStrength: 1.12
