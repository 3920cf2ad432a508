name: Blossom Queen
element: leaf
level: 10
mobType: insect
roomDescription: A blossom queen inspects the flowers, which stand up straight.
lookDescription: She used to visit every flower in the meadow. Now they come to her.
hitMessage: {first: sting, third: stings}
art: {size: 1.25}
gender: female
petAbilities: [royal_decree]
petNote: Her sting goes on hurting, and her honey goes on healing you both. You may thank her.
petStrength: 1.12
