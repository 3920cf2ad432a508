name: Pedlar
level: 3
mobType: humanoid
gender: male
roomDescription: The Pedlar rearranges his stall.
lookDescription: His pockets clink whenever he bows.
coreFaction: villagers
aggression: friendly
greeting: Treats for your beasts, leather for yourself, and coin for whatever you drag in.
dialogue: pedlar
servicesFirst: true
merchant:
  inventory:
    - {item: sweet_clover}
    - {item: honey_treat}
    - {item: leather_cap}
    - {item: leather_jerkin}
    - {item: leather_gloves}
    - {item: leather_boots}
    - {item: minor_healing_potion}
    - {item: mana_potion}
    - {item: barley_loaf}
    - {item: bone_biscuit}
    - {profile: any_gear}
    - {profile: fine_weapon}
reactions:
  - event: periodic
    everySeconds: 120
    chance: 30%
    commands: say Honey treats! No beast can say no to a honey treat!
