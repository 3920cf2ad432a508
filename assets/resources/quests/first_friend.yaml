name: A First Friend
description: The goats just east of here are easily won over, and more easily once they are tired. Tame one, and bring it to meet me.
thanks: It likes you. Take these, for when you meet something choosier.
giver: elder
objectives:
  - {type: tame, mob: goat}
rewards:
  xp: 30
  gold: 15
  items:
    - {item: honey_treat, count: 2}
