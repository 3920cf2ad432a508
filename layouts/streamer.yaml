# For an audience: large frames that survive a small video, no whispers on show
# (the chat appears while you type), and the bottom right corner free for a camera.
version: 1
name: streamer
widgets:
  player:       {anchor: topLeft,     x: 16,  y: 16,   width: 255, height: 75,  scale: 1.2}
  pet:          {anchor: topLeft,     x: 16,  y: 114,  width: 215, height: 72,  scale: 1.2}
  party:        {anchor: topLeft,     x: 16,  y: 206,  width: 235, height: 180, scale: 1.1}
  target:       {anchor: top,         x: 0,   y: 16,   width: 355, height: 75,  scale: 1.2}
  tamingPrompt: {anchor: top,         x: 200, y: 114,  width: 252, height: 272}
  questTracker: {anchor: topRight,    x: -16, y: 114,  width: 240, height: 160}
  menuButtons:  {anchor: topRight,    x: -16, y: 282,  width: 240, height: 36,  opacity: 0.5}
  minimap:      {anchor: bottomLeft,  x: 16,  y: -16,  width: 148, height: 166}
  altimeter:    {anchor: bottomLeft,  x: 172, y: -100, width: 100, height: 94}
  progressBar:  {anchor: bottomLeft,  x: 280, y: -166, width: 260, height: 46}
  petBar:       {anchor: bottomLeft,  x: 280, y: -100, width: 164, height: 64}
  actionBar:    {anchor: bottomLeft,  x: 172, y: -32,  width: 378, height: 62}
  extraBar:     {anchor: bottomLeft,  x: 448, y: -100, width: 102, height: 64}
  xpBar:        {anchor: bottomLeft,  x: 172, y: -16,  width: 378, height: 10}
  chat:         {anchor: bottomRight, x: -8,  y: -16,  width: 236, height: 174, hidden: true}
  performance:  {anchor: bottomRight, x: -8,  y: -196, width: 148, height: 16,  hidden: true}
  invitations:  {anchor: topRight,    x: -16, y: 326,  width: 240, height: 56}
  events:       {anchor: top,         x: 0,   y: 0,    width: 426, height: 16}
  # For fingers. The first two show to one although they are hidden.
  stick:     {anchor: left,  x: 0,   y: 0, width: 300, height: 300, hidden: true}
  actButton: {anchor: bottomRight, x: -40, y: -40, width: 96, height: 96, hidden: true}
  targeting: {anchor: center, x: 130, y: 60, width: 94, height: 47, hidden: true}
  flight:    {anchor: center, x: 210, y: 13, width: 47, height: 141, hidden: true}
