name: One of Everything
description: The Ringkeeper, across the camp, has a ring where the foes never stop. Each wave is of one element, and it is your pets that win it, so take your strongest. To go far you will want one of everything, fully grown. Losing costs nothing. I lose most evenings.
thanks: Two! I once saw the second. There is a table of the best, and prizes further on. I shall tell people that I know you.
giver: herder
minLevel: 20
prerequisite: a_good_egg
objectives:
  - {type: trial, trial: sixfold, count: 2, text: Clear waves of the trial}
rewards:
  gold: 300
  items:
    - {item: paw_cake, count: 3}
