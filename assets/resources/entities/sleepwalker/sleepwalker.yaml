name: Sleepwalker
level: 18
mobType: humanoid
roomDescription: A novice stands fast asleep among the sandals.
lookDescription: He comes down every night to look for his own pair.
art: {size: 0.9}
aggression: friendly
dialogue: sleepwalker
