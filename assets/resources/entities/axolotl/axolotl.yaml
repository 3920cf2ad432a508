name: Axolotl Pup
element: water
level: 1
mobType: amphibian
roomDescription: A very small axolotl blows a very small bubble.
lookDescription: It will be as big as its aunt in about nine hundred years.
art: {size: 0.7}
aggression: friendly
greeting: Auntie plays rough! Hide behind her for the splash, and hug her for the big wave. If you win, you each get one try at taming her.
