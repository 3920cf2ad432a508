name: Something Shining
description: "A hare glimmers in the clover, north of the goats. Rare creatures are caught into a charm: open your bag ({key:window.bag}) and use it, and the hare joins your pets ({key:window.pets}). The Elder will want to see."
thanks: Sixty years I have tried for one of those. Use its charm in your bag, dear, if you have not. It is stuffy in there.
giver: miller
handInTo: elder
prerequisite: a_place_for_everything
autoAccept: true
objectives:
  - {type: tame, mob: glimmer_hare, text: "Tame a Glimmer Hare ({key:combat.tame})"}
rewards:
  xp: 50
  gold: 20
  items:
  - {item: honey_treat, count: 2}
