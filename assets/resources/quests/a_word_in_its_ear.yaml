name: A Word in Its Ear
description: "Your pet has been guessing what you want. Tell it. Choose a crab or a wolf, and send it in with {key:combat.pet_attack}. A foe is off balance just after it strikes, and the pet bar turns gold: that is the moment for {key:combat.pet_ability}. Once. Nagging does not work."
thanks: It looked round to see if you had noticed. Always notice. Come back at level 5, and we shall talk about boars.
giver: ranger
minLevel: 4
condition: pets > 0
objectives:
  - {type: order, text: "Send your pet in ({key:combat.pet_attack})"}
  - {type: perfectOrder, count: 2, text: "Time its ability ({key:combat.pet_ability})"}
rewards:
  xp: 60
  gold: 15
  items:
    - {item: bone_biscuit, count: 2}
