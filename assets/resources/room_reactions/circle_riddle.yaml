room: moon_circle
reactions:
  - event: say
    match: shadow
    condition: isNight and thingUsed("circle_riddle")
    once: circle_riddle
    commands:
      - show Your shadow bows, goes behind a stone, and comes back with a present.
      - reward item healing_potion 2
      - reward xp 400
  - event: say
    match: shadow
    condition: not isNight and thingUsed("circle_riddle") and not hasMark("circle_riddle")
    commands: show One of the stones mumbles in its sleep. Try after dark.
