# For a tablet, from 768×1024 up and either way round: the phone's controls, larger and with more on show.
version: 1
name: tablet
widgets:
  player:        {anchor: topLeft,     x: 12,   y: 12,   width: 200, height: 54,  scale: 1.15}
  pet:           {anchor: topLeft,     x: 12,   y: 80,   width: 200, height: 48,  scale: 1.15}
  party:         {anchor: topLeft,     x: 12,   y: 142,  width: 200, height: 54,  scale: 1.15}
  target:        {anchor: top,         x: 0,    y: 12,   width: 300, height: 56,  scale: 1.15}
  events:        {anchor: top,         x: 0,    y: 82,   width: 340, height: 16}
  invitations:   {anchor: topLeft,     x: 12,   y: 212,  width: 200, height: 86,  scale: 1.15}
  tamingPrompt:  {anchor: center,      x: 0,    y: 0,    width: 108, height: 24}
  menuButtons:   {anchor: topRight,    x: -12,  y: 12,   width: 52,  height: 52}
  minimap:       {anchor: topRight,    x: -72,  y: 12,   width: 150, height: 140}
  questTracker:  {anchor: topRight,    x: -12,  y: 160,  width: 220, height: 120, scale: 1.1}
  performance:   {anchor: top,         x: 0,    y: 102,  width: 120, height: 16,  hidden: true}
  stick:         {anchor: bottomLeft,  x: 0,    y: 0,    width: 220, height: 220, scale: 1.2}
  chat:          {anchor: bottomLeft,  x: 12,   y: -270, width: 270, height: 112, scale: 1.1}
  progressBar:   {anchor: bottom,      x: 0,    y: -230, width: 230, height: 22}
  xpBar:         {anchor: bottom,      x: 0,    y: -4,   width: 220, height: 8}
  actButton:     {anchor: bottomRight, x: -20,  y: -24,  width: 84,  height: 84,  scale: 1.25}
  actionBar:     {anchor: bottomRight, x: -136, y: -20,  width: 255, height: 102, scale: 1.2}
  extraBar:      {anchor: bottomRight, x: -76,  y: -280, width: 306, height: 51,  hidden: true}
  petBar:        {anchor: bottomRight, x: -136, y: -146, width: 188, height: 64,  scale: 1.2}
  targeting:     {anchor: bottomRight, x: -14,  y: -138, width: 94,  height: 47,  scale: 1.2}
  flight:        {anchor: bottomRight, x: -14,  y: -200, width: 47,  height: 141, scale: 1.2}
  altimeter:     {anchor: bottomRight, x: -11,  y: -372, width: 52,  height: 18,  scale: 1.2}

  target.upright: {anchor: top, x: 10, y: 12, width: 264, height: 56, scale: 1.08}
  events.upright: {anchor: top, x: 10, y: 78, width: 284, height: 16}
