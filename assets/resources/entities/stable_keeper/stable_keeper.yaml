name: Stable Keeper
level: 5
mobType: humanoid
gender: female
roomDescription: The Stable Keeper rattles a bucket of oats.
lookDescription: Every one of her pockets has been chewed.
aggression: friendly
greeting: Clean straw, two meals a day, and nobody bites twice.
dialogue: stable_keeper
servicesFirst: true
keeper: {enabled: true}
