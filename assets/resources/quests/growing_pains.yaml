name: Growing Pains
description: There is a ram inside every goat, waiting to be asked. Let one fight beside you until it is level 5, then choose it in the pets window ({key:window.pets}) and press Evolve, or type /pet evolve. Stand well back. I am at the edge of the wood as well as on the green; do not ask how.
thanks: I remember when it was this high. It was Tuesday. Some need a present before they will grow, so keep this for a bee of level 8.
giver: stable_keeper
minLevel: 6
prerequisite: cat_among_the_boars
objectives:
  - {type: evolve, text: "Evolve a pet (goat: level 5)"}
rewards:
  xp: 300
  gold: 30
  items:
    - {item: royal_jelly}
