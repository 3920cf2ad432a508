name: No Two Alike
description: Every wild thing has two quirks, and keeps them for life. Select one, or /look at it, and you can read them before you tame it. Find me a Hearty one, of any kind. It is about one in twelve, and I have a great many oats to use up. If it is small, ask it without a blow.
thanks: It has eaten the bucket. Keep looking at them, mind. Once in a long while one shimmers, and then you drop everything.
giver: stable_keeper
minLevel: 7
prerequisite: hold_on_to_the_horns
objectives:
  - {type: tame, quirk: hearty, text: Find and tame a Hearty pet}
rewards:
  xp: 500
  gold: 40
  items:
    - {item: honey_treat, count: 3}
