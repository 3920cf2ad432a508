# A widget's anchor is held to the same point of the screen, and then moved by x
# and y (rightwards and downwards, in logical pixels).
# Optional: scale (1), opacity (1), hidden (false), show (always, inCombat or withTarget).
version: 1
name: default
widgets:
  player:      {anchor: topLeft,    x: 16, y: 16,  width: 256, height: 76}
  pet:         {anchor: topLeft,    x: 16, y: 100, width: 232, height: 118}
  party:       {anchor: topLeft,    x: 16, y: 224, width: 232, height: 180}
  target:      {anchor: top,        x: 0,  y: 16,  width: 356, height: 76}
  progressBar: {anchor: bottom,     x: 0,  y: -191, width: 280, height: 40}
  chat:        {anchor: bottomLeft, x: 16, y: -16, width: 340, height: 174}
  xpBar:       {anchor: bottom,     x: 0,  y: -4,  width: 340, height: 10}
  actionBar:   {anchor: bottom,     x: 0,  y: -18, width: 378, height: 62}
  extraBar:    {anchor: bottom,     x: 0,  y: -150, width: 186, height: 38}
  petBar:      {anchor: bottom,     x: 0,  y: -83, width: 172, height: 65}
  menuButtons: {anchor: bottomRight, x: -8, y: -6, width: 40, height: 250}
  tamingPrompt: {anchor: top,       x: 178, y: 100, width: 272, height: 268}
  minimap:     {anchor: topRight,   x: -8, y: 20,  width: 148, height: 166}
  performance: {anchor: topRight,   x: -8, y: 2,   width: 148, height: 16}
  altimeter:   {anchor: topRight,   x: -162, y: 104, width: 100, height: 94, scale: 0.86}
  questTracker: {anchor: topRight,  x: -8, y: 190, width: 240, height: 150}
  invitations: {anchor: topRight,   x: -56, y: 346, width: 192, height: 116}
  events:      {anchor: top,        x: 0,  y: 0,   width: 356, height: 16}
  # For fingers. The first two show to one although they are hidden.
  stick:     {anchor: left,  x: 0,   y: 60, width: 300, height: 300, hidden: true}
  actButton: {anchor: bottomRight, x: -56, y: -90, width: 96, height: 96, hidden: true}
  targeting: {anchor: center, x: 130, y: 60, width: 94, height: 47, hidden: true}
  flight:    {anchor: center, x: 210, y: 13, width: 47, height: 141, hidden: true}
