name: Elder
level: 10
mobType: humanoid
gender: female
roomDescription: The Elder leans on her crook by the well.
lookDescription: She has known every animal in the meadow, and most of their grandparents.
coreFaction: villagers
aggression: friendly
greeting: There is always something that wants doing, dear.
dialogue: elder
reactions:
  - event: enter
    condition: not hasMark("met_elder")
    commands: |
      mark met_elder
      tell There you are, {actor}. Nobody should walk this meadow alone. Go and make friends with a goat, then talk to me ({key:world.act}).
  - event: say
    match: hello
    commands: tell Good day to you, {actor}.
