room: south_bank
reactions:
  - event: say
    match: mill
    condition: thingUsed("bank_riddle")
    once: bank_riddle
    commands: &answered
      - show The hollow log coughs, and a purse rolls out.
      - reward gold 15
      - reward item sweet_clover 2
  - event: say
    match: windmill
    condition: thingUsed("bank_riddle")
    once: bank_riddle
    commands: *answered
