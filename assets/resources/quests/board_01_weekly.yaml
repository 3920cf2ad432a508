name: The Great Pond Tidy
description: Once a week the pond is put in order. The pond is against it. (The Parish)
thanks: It will last until about Tuesday.
giver: notice_board
maxLevel: 4
condition: level > 2 or questDone("something_shining")
repeat: weekly
objectives:
  - {type: kill, mob: frog, count: 6, text: Tidy frogs}
  - {type: kill, mob: crab, count: 6, text: Tidy crabs}
  - {type: collect, item: duck_feather, count: 4, text: Gather feathers from ducks}
rewards:
  xp: 75
  gold: 30
  items:
    - {item: minor_healing_potion, count: 2}
