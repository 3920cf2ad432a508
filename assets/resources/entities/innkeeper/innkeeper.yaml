name: Innkeeper
level: 6
mobType: humanoid
gender: male
roomDescription: The Innkeeper polishes a mug.
lookDescription: It is always the same mug. You can nearly see through it.
coreFaction: villagers
aggression: friendly
greeting: Something hot for you, and something crunchy for your friend?
dialogue: innkeeper
merchant:
  inventory:
    - {item: barley_loaf}
    - {item: mushroom_stew}
    - {item: trappers_pie}
    - {item: bone_biscuit}
