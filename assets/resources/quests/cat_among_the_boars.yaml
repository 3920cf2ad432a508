name: Cat Among the Boars
description: Every creature has an element, and each fears two others. Boars are Leaf, which cracks Stone, so spare your goat. Leaf burns, and the village cats are Fire. Why else would they be so warm? Ask one without hitting it. Then select a boar, and its panel shows which of your pets to bring out.
thanks: The right small pet beats the wrong large one. The cat knew that already. Show it to the Stable Keeper some time; she has theories about goats.
giver: ranger
minLevel: 5
prerequisite: a_word_in_its_ear
objectives:
  - {type: tame, element: fire, text: "Tame a Fire pet, like a cat"}
  - {type: outmatch, mob: boar, count: 2, text: Beat boars with it out}
rewards:
  xp: 150
  gold: 25
  items:
    - {item: honey_treat, count: 2}
