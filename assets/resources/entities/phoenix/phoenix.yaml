name: Phoenix Chick
element: fire
level: 1
mobType: bird
roomDescription: A chick is practising glowing.
lookDescription: So far it can do green.
art: {size: 0.75}
aggression: friendly
greeting: She is in a mood. Get behind the wind, between the rays, and inside the ring. If you win, you each get one try at taming her.
