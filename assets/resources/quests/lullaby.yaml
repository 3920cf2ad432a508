name: Lullaby
description: Old Gnarl is awake, and will not lie down for asking. You must knock him out. Take your strongest pet, or a friend.
thanks: Listen to that snore! He dropped this branch last time. It is yours.
giver: hermit
minLevel: 11
prerequisite: bad_dreams
objectives:
  - {type: kill, mob: treant, text: Put Old Gnarl back to sleep}
rewards:
  xp: 8000
  gold: 200
  items:
  - {item: heartwood_staff}
