name: Trapper
level: 16
mobType: humanoid
gender: nonBinary
roomDescription: The Trapper is buttering a biscuit for somebody else.
lookDescription: They have not set a trap in years. Snacks work better.
coreFaction: villagers
aggression: friendly
greeting: Frost berries! Even a bear will hear you out for one of these.
dialogue: trapper
merchant:
  inventory:
    - {item: frost_berry}
    - {item: honey_treat}
    - {item: smoked_fish}
    - {item: healing_potion}
    - {item: greater_healing_potion}
    - {item: greater_mana_potion}
    - {item: trappers_pie}
    - {item: paw_cake}
    - {profile: any_armor}
    - {profile: any_armor}
    - {profile: fine_weapon}
