name: Ranger
level: 12
mobType: humanoid
gender: nonBinary
roomDescription: The Ranger waxes a bowstring.
lookDescription: You did not hear them arrive, and neither did anyone else.
coreFaction: villagers
aggression: friendly
greeting: The wilds are kinder to those who know a trick or two.
dialogue: ranger
servicesFirst: true
teacher:
  unlearnCost: 5
  skills:
    - {ability: stone_throw, cost: 10}
    - ability: first_aid
      cost: 20
      condition: pets > 0
      hint: Tame a creature first. You will want to look after it.
    - ability: tread_softly
      cost: 40
      condition: standing("meadow_watch") >= 10
      hint: I teach that only to friends of the Meadow Watch.
