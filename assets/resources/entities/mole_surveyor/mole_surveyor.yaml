name: Surveyor
level: 10
mobType: beast
roomDescription: A mole in spectacles holds a lamp up to the wrong side of you.
lookDescription: She measured the Rootdeep from end to end, and was fined for it.
art: {size: 1}
aggression: friendly
greeting: The Rootdeep is for level 8 or so. Go down as a party of three to five, with a healer, and never stand where the ground is marked.
dialogue: mole_surveyor
