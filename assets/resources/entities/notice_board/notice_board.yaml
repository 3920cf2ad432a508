name: Notice Board
aggression: friendly
scenery: true
art: {size: 1.5}
roomDescription: A notice board stands here, thick with pins.
lookDescription: Whoever wants something done pins it up here.
greeting: Wanted, lost, found and complained about.
