# Everything a size smaller and tucked into the edges, to see more of the world.
version: 1
name: compact
widgets:
  player:       {anchor: topLeft,     x: 6,    y: 6,   width: 255, height: 75,  scale: 0.8}
  target:       {anchor: topLeft,     x: 216,  y: 6,   width: 355, height: 75,  scale: 0.8}
  pet:          {anchor: topLeft,     x: 6,    y: 72,  width: 255, height: 165, scale: 0.8}
  tamingPrompt: {anchor: topLeft,     x: 216,  y: 72,  width: 275, height: 305, scale: 0.8}
  party:        {anchor: topLeft,     x: 6,    y: 210, width: 255, height: 215, scale: 0.8}
  altimeter:    {anchor: topLeft,     x: 6,    y: 388, width: 100, height: 95,  scale: 0.8}
  minimap:      {anchor: topRight,    x: -6,   y: 6,   width: 140, height: 155, scale: 0.8}
  performance:  {anchor: topRight,    x: -124, y: 6,   width: 150, height: 15,  scale: 0.8}
  questTracker: {anchor: topRight,    x: -6,   y: 136, width: 240, height: 160, scale: 0.8}
  chat:         {anchor: bottomLeft,  x: 6,    y: -6,  width: 300, height: 140, scale: 0.8, opacity: 0.85}
  progressBar:  {anchor: bottom,      x: 0,    y: -122, width: 280, height: 45, scale: 0.8}
  petBar:       {anchor: bottom,      x: 0,    y: -66, width: 175, height: 65,  scale: 0.8}
  actionBar:    {anchor: bottom,      x: 0,    y: -14, width: 360, height: 60,  scale: 0.8}
  extraBar:     {anchor: bottom,      x: 250,  y: -42, width: 250, height: 50,  scale: 0.8}
  xpBar:        {anchor: bottom,      x: 0,    y: -4,  width: 288, height: 7}
  menuButtons:  {anchor: bottomRight, x: -6,   y: -6,  width: 300, height: 40,  scale: 0.8}
  invitations:  {anchor: topRight,    x: -6,   y: 272,  width: 240, height: 176, scale: 0.8}
  events:       {anchor: topRight,    x: -124, y: 22,  width: 210, height: 50,  scale: 0.8}
  # For fingers. The first two show to one although they are hidden.
  stick:     {anchor: left,  x: 0,   y: 60, width: 300, height: 300, hidden: true}
  actButton: {anchor: bottomRight, x: -16, y: -90, width: 96, height: 96, hidden: true}
  targeting: {anchor: center, x: 130, y: 60, width: 94, height: 47, hidden: true}
  flight:    {anchor: center, x: 210, y: 13, width: 47, height: 141, hidden: true}
