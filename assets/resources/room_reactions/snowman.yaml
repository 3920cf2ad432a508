room: pass_camp
reactions:
  - event: say
    match: night
    condition: isNight and thingUsed("snowman_note")
    once: snowman_greeted
    commands: &greeted
      - show The snowman looks left, looks right, and slips you something from under his hat.
      - reward item frost_berry
      - reward item paw_cake 2
  - event: say
    match: goodnight
    condition: isNight and thingUsed("snowman_note")
    once: snowman_greeted
    commands: *greeted
