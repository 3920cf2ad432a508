name: Hold On to the Horns
description: Why are you walking? A Crag Ram, which is what a goat grows into, can carry you at nearly twice the pace. Bring it out, and climb on with {key:move.ride}. It will put you down when there is fighting to do.
thanks: Facing the front, and at the first try. Stags will carry you too, if you ask as though it were their idea.
giver: stable_keeper
minLevel: 6
prerequisite: growing_pains
objectives:
  - {type: ride, text: "Ride a Crag Ram ({key:move.ride})"}
rewards:
  xp: 200
  gold: 20
  items:
    - {item: bone_biscuit, count: 3}
