name: Royal Swan
element: water
level: 10
mobType: bird
roomDescription: A royal swan glides by without seeing you.
lookDescription: It was never a duck, and will thank you not to bring it up. Is that bread?
hitMessage: {first: peck, third: pecks}
art: {size: 1.7}
rideable: true
mount: {speed: 1.5, flySpeed: 1.4, saddleX: 28, saddleY: 34}
petAbilities: [swan_song]
petNote: Its song weakens a whole crowd, and gives you back mana. It takes no requests.
petStrength: 1.12
