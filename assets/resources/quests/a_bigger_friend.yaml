name: A Bigger Friend
description: A pet grows as it fights beside you, but there is no shame in a head start. Boars root in Frost Hollow, north of the crossroads. Tame one, and summon it from the pets window ({key:window.pets}).
thanks: Magnificent. Please keep it off the green.
giver: ranger
minLevel: 5
prerequisite: wolves_at_the_fence
objectives:
  - {type: tame, mob: boar, text: "Tame a boar, far north-east"}
rewards:
  xp: 350
  gold: 30
