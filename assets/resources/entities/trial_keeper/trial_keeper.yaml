name: Ringkeeper
level: 20
mobType: humanoid
roomDescription: The Ringkeeper turns her staff, and counts something under her breath.
lookDescription: Nobody has reached the last wave. She has stopped saying that there is none.
gender: female
aggression: friendly
