name: Miller
level: 4
mobType: humanoid
gender: female
roomDescription: The Miller beats flour from her apron.
lookDescription: A small white cloud follows her about.
coreFaction: villagers
aggression: friendly
greeting: Mind the sails, and mind the ducks more.
dialogue: miller
reactions:
  - event: receive
    match: smoked_fish
    commands: |
      tell So that is where my supper went! Have this for your trouble, {actor}.
      load item sweet_clover
      give sweet_clover
