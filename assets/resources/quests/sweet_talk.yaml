name: Sweet Talk
description: Win over a bee. If your pet is too keen, set it to gentle in the pets window ({key:window.pets}), and it will never finish off what you could tame.
thanks: Every kind has a trick of its own. The field guide, in the pets window, lists them.
giver: ranger
prerequisite: good_neighbours
objectives:
  - {type: tame, mob: bee, text: Tame a bee in the clover}
rewards:
  xp: 130
  gold: 15
  items:
  - {item: honey_treat, count: 2}
