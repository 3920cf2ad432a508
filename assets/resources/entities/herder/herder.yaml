name: Herder
level: 14
mobType: humanoid
gender: male
roomDescription: The Herder leans on his crook, counting under his breath.
lookDescription: It is hard to say where the furs end and the moustache begins.
aggression: friendly
greeting: There is always room for one more. They keep each other warm.
dialogue: herder
servicesFirst: true
keeper: {enabled: true}
