name: The Root of the Trouble
description: A toad has made himself Baron of our tunnels, and something below him keeps flooding them. This is no job for one. Take three to five friends of about level 8, and let one be a healer.
thanks: Dry floors, and no tolls! Have my spare helmet. It has hardly been fallen on.
giver: mole_surveyor
minLevel: 7
objectives:
  - {type: kill, mob: toad_baron, text: "Depose Baron Bulge, with a party"}
  - {type: kill, mob: wellkeeper, text: Tire out the Lantern Axolotl}
rewards:
  xp: 5000
  gold: 150
  items:
    - {item: lamp_helmet}
