name: Blank Pages
description: Open the Guide in your pets window ({key:window.pets}), or type /guide. Each shadow is somebody that you have not met, and its page says where they live. Own eight kinds. A grown form counts as another, and so does any that you have parted with.
thanks: Eight! The guide pays for that sort of thing, under Rewards. And give this to your cat, if you have room for a lion.
giver: stable_keeper
minLevel: 8
prerequisite: no_two_alike
objectives:
  - {type: own, count: 8, text: Own different species}
rewards:
  xp: 700
  gold: 50
  items:
    - {item: hearthstone}
