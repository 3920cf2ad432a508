name: The Smokehouse Gang
description: "The crabs on this shore have had my smoked fish again. Teach them manners: your abilities are on the action bar. Then loot the sacks that they drop."
thanks: "A bit sandy. Keep one: I hear that foxes will do anything for it."
giver: miller
prerequisite: seed_for_the_mill
objectives:
  - {type: kill, mob: crab, count: 3, text: "Beat crabs (abilities: {key:ability.1}, {key:ability.2})"}
  - {type: collect, item: smoked_fish, count: 2, text: Loot their sacks for fish}
rewards:
  xp: 130
  gold: 20
  items:
  - {item: smoked_fish}
  - {item: leather_boots}
