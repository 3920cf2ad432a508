name: Lamplighter
level: 5
mobType: humanoid
gender: female
roomDescription: The Lamplighter warms her hands at the fire.
lookDescription: She has lit every lamp on the isle, every night, for sixty years.
aggression: friendly
greeting: Come in, and mind the rug. The kettle is on.
art:
  sheet: {layout: grid, width: 32, tile: 16, directions: down right up, idle: 0 0 1 1}
