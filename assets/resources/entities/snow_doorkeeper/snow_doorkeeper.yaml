name: Doorkeeper
level: 20
mobType: humanoid
roomDescription: The Doorkeeper sweeps the snow from one side to the other.
lookDescription: He expects to finish in the spring. He has not said which.
art: {size: 1}
aggression: friendly
greeting: The Aurora Temple is for level 20. Enter as a party of three to five, with a healer, and never stand where the floor is marked.
dialogue: snow_doorkeeper
