name: Warden
level: 20
mobType: humanoid
gender: female
roomDescription: The Warden frowns at the mountain.
lookDescription: She has kept the pass for twenty winters. It has not thanked her.
coreFaction: villagers
aggression: friendly
greeting: Shut the weather behind you.
dialogue: warden
upgrader:
  enabled: true
  onSuccess: tell That will see out the winter.
  onFailure: tell Cold fingers. Again?
reactions:
  - event: say
    match: cold
    commands: tell This is summer, {actor}.
