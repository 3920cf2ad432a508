name: Hermit
level: 14
mobType: humanoid
gender: male
roomDescription: The Hermit stirs something that glows.
lookDescription: He came here for the solitude, and tells everybody about it.
coreFaction: villagers
aggression: friendly
greeting: A visitor! How dreadful. Sit down, sit down.
dialogue: hermit
merchant:
  inventory:
    - {item: smoked_fish}
    - {item: sweet_clover}
    - {item: honey_treat}
    - {item: healing_potion}
    - {item: mana_potion}
    - {item: mushroom_stew}
    - {item: bone_biscuit}
    - {item: paw_cake}
    - {item: royal_jelly}
    - {profile: forest_gear}
    - {profile: forest_gear}
reactions:
  - event: say
    match: soup
    commands: tell It is mostly mushroom, {actor}. Do not ask about the rest.
