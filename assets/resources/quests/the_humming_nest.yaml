name: The Humming Nest
description: East of the lake is a tarn that never freezes, and on its island is the only thing I never dared offer a biscuit. If it is out, follow its scales. You will need wings, berries and Taming 4.
thanks: A drake. In my camp. Does it like biscuits?
giver: trapper
minLevel: 17
prerequisite: bear_market
objectives:
  - {type: visit, room: drake_perch, text: Fly to the island in the tarn}
  - {type: tame, mob: frost_drake, text: Tame a Frost Drake}
rewards:
  xp: 75000
  gold: 300
