room: glacier_library
reactions:
  - event: say
    match: silence
    condition: thingUsed("library_riddle")
    once: library_riddle
    commands:
      - show Four hundred books say "Shh". One falls off its shelf with the effort, and it is hollow.
      - reward item greater_mana_potion 2
      - reward gold 60
