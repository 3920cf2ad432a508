# The old arrangement: you and your target side by side, and one long bar along
# the bottom with the chat above it.
version: 1
name: classic
widgets:
  player:       {anchor: topLeft,     x: 12,   y: 12,   width: 256, height: 76}
  target:       {anchor: topLeft,     x: 276,  y: 12,   width: 340, height: 76}
  pet:          {anchor: topLeft,     x: 36,   y: 96,   width: 232, height: 118}
  party:        {anchor: topLeft,     x: 12,   y: 218,  width: 300, height: 177, scale: 0.85}
  tamingPrompt: {anchor: topLeft,     x: 276,  y: 96,   width: 252, height: 268}
  altimeter:    {anchor: topRight,    x: -182, y: 114,  width: 100, height: 94,  scale: 0.85}
  minimap:      {anchor: topRight,    x: -12,  y: 12,   width: 164, height: 182}
  questTracker: {anchor: topRight,    x: -12,  y: 202,  width: 240, height: 160}
  chat:         {anchor: bottomLeft,  x: 12,   y: -90,  width: 360, height: 140}
  progressBar:  {anchor: bottom,      x: 0,    y: -89,  width: 360, height: 44,  scale: 0.75}
  petBar:       {anchor: bottom,      x: 0,    y: -123, width: 190, height: 60,  scale: 0.8}
  actionBar:    {anchor: bottom,      x: -174, y: -22,  width: 420, height: 62}
  extraBar:     {anchor: bottom,      x: 326,  y: -92,  width: 116, height: 78}
  menuButtons:  {anchor: bottom,      x: 214,  y: -22,  width: 340, height: 46}
  performance:  {anchor: bottom,      x: 310,  y: -72,  width: 148, height: 16}
  xpBar:        {anchor: bottom,      x: 0,    y: -3,   width: 768, height: 15}
  invitations:  {anchor: topRight,    x: -12,  y: 372,  width: 400, height: 56}
  events:       {anchor: bottom,      x: 138,  y: -72,  width: 188, height: 16}
  # For fingers. The first two show to one although they are hidden.
  stick:     {anchor: left,  x: 0,   y: 30, width: 300, height: 300, hidden: true}
  actButton: {anchor: bottom, x: 200, y: -96, width: 96, height: 96, hidden: true}
  targeting: {anchor: center, x: 130, y: 60, width: 94, height: 47, hidden: true}
  flight:    {anchor: center, x: 210, y: 13, width: 47, height: 141, hidden: true}
