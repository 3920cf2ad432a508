start:
  - page: night
    condition: isNight
  - page: friend
    condition: standing("meadow_watch") >= 10
pages:
  - id: hello
    text: Meadow Watch. I watch the meadow. Be quick, it is getting away.
    choices:
      - text: Is the road safe?
        next: road
      - text: How do I get in with the Watch?
        next: standing
      - text: Carry on.
  - id: night
    text: Halt! Who goes there? Oh, good. I never know what to do when it is somebody else.
    choices:
      - text: May I ask you something?
        next: hello
      - text: Carry on.
  - id: friend
    text: You are in my report again, {actor}. I have had to learn to spell you.
    choices:
      - text: May I ask you something?
        next: hello
      - text: Carry on.
  - id: road
    text: The road is. South of the crossroads is wolves and bandits. If it goes badly, fly. Nothing picks a fight with somebody overhead.
    choices:
      - text: There was something else.
        next: hello
  - id: standing
    text: Beat bandits. Word gets round, and then the Ranger will teach you to walk without being noticed. I failed that. It is the boots.
    choices:
      - text: There was something else.
        next: hello
