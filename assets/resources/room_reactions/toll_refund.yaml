room: burrow_bend
reactions:
  - event: say
    match: please
    condition: thingUsed("toll_notice")
    once: toll_refund
    commands:
      - show A hatch opens in the wall. A mole stares at you, bursts into tears, and refunds all that you never paid.
      - reward gold 40
