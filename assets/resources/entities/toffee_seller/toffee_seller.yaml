name: Toffee Seller
level: 8
mobType: humanoid
gender: female
roomDescription: The Toffee Seller tries to put down a toffee apple.
lookDescription: Everything that she has touched today is still with her.
coreFaction: villagers
aggression: friendly
greeting: The toffee is all gone, but look what has stuck to me on the way.
dialogue: toffee_seller
merchant:
  inventory:
    - {item: honey_treat}
    - {item: frost_berry}
    - {item: paw_cake}
    - {profile: any_armor}
    - {profile: fine_weapon}
