# For a phone, from 360×640 up and either way round: thumbs in the bottom corners, and the middle clear.
version: 1
name: phone
widgets:
  player:        {anchor: topLeft,     x: 6,    y: 6,    width: 176, height: 48}
  pet:           {anchor: topLeft,     x: 6,    y: 58,   width: 176, height: 48}
  party:         {anchor: topLeft,     x: 6,    y: 110,  width: 184, height: 50}
  target:        {anchor: top,         x: 0,    y: 6,    width: 264, height: 56}
  events:        {anchor: top,         x: 0,    y: 64,   width: 264, height: 16}
  invitations:   {anchor: top,         x: -34,  y: 84,   width: 188, height: 86}
  tamingPrompt:  {anchor: center,      x: -28,  y: 20,   width: 108, height: 24}
  menuButtons:   {anchor: topRight,    x: -6,   y: 6,    width: 44,  height: 44}
  minimap:       {anchor: topRight,    x: -56,  y: 6,    width: 104, height: 84}
  questTracker:  {anchor: topRight,    x: -56,  y: 94,   width: 200, height: 88}
  performance:   {anchor: topLeft,     x: 6,    y: 164,  width: 120, height: 16,  hidden: true}
  stick:         {anchor: bottomLeft,  x: 0,    y: 0,    width: 172, height: 176}
  chat:          {anchor: bottom,      x: -42,  y: -12,  width: 208, height: 96}
  progressBar:   {anchor: bottom,      x: -56,  y: -112, width: 176, height: 20}
  xpBar:         {anchor: bottom,      x: 0,    y: -2,   width: 280, height: 6}
  actButton:     {anchor: bottomRight, x: -10,  y: -12,  width: 84,  height: 84}
  actionBar:     {anchor: bottomRight, x: -100, y: -12,  width: 153, height: 102}
  extraBar:      {anchor: bottom,      x: 0,    y: -136, width: 306, height: 51,  hidden: true}
  petBar:        {anchor: bottomRight, x: -100, y: -114, width: 188, height: 64}
  targeting:     {anchor: bottomRight, x: -4,   y: -100, width: 94,  height: 47}
  flight:        {anchor: bottomRight, x: -4,   y: -148, width: 47,  height: 141}
  altimeter:     {anchor: bottomRight, x: -2,   y: -290, width: 52,  height: 18}

  player.upright:       {anchor: topLeft,     x: 6,   y: 10,   width: 176, height: 48}
  pet.upright:          {anchor: topLeft,     x: 6,   y: 60,   width: 176, height: 48}
  menuButtons.upright:  {anchor: topRight,    x: -6,  y: 10,   width: 44,  height: 44}
  minimap.upright:      {anchor: topRight,    x: -56, y: 10,   width: 112, height: 98}
  xpBar.upright:        {anchor: top,         x: 0,   y: 2,    width: 348, height: 6}
  target.upright:       {anchor: topRight,    x: -6,  y: 186,  width: 254, height: 56}
  party.upright:        {anchor: topLeft,     x: 6,   y: 112,  width: 92,  height: 100}
  questTracker.upright: {anchor: topRight,    x: -6,  y: 112,  width: 254, height: 72}
  invitations.upright:  {anchor: topRight,    x: -56, y: 244,  width: 200, height: 86}
  performance.upright:  {anchor: topLeft,     x: 6,   y: 274,  width: 120, height: 16,  hidden: true}
  progressBar.upright:  {anchor: bottom,      x: 0,   y: -288, width: 200, height: 20}
  chat.upright:         {anchor: bottomLeft,  x: 6,   y: -238, width: 296, height: 48}
  tamingPrompt.upright: {anchor: bottomLeft,  x: 6,   y: -200, width: 108, height: 24}
  stick.upright:        {anchor: bottomLeft,  x: 0,   y: -16,  width: 156, height: 156}
  events.upright:       {anchor: bottom,      x: 0,   y: 0,    width: 348, height: 16}
  actButton.upright:    {anchor: bottomRight, x: -10, y: -20,  width: 84,  height: 84}
  actionBar.upright:    {anchor: bottomRight, x: -100, y: -18, width: 102, height: 153}
  petBar.upright:       {anchor: bottomRight, x: -54, y: -172, width: 188, height: 64}
  targeting.upright:    {anchor: bottomRight, x: -4,  y: -110, width: 94,  height: 47}
  flight.upright:       {anchor: bottomRight, x: -4,  y: -172, width: 47,  height: 141}
  altimeter.upright:    {anchor: bottomRight, x: -2,  y: -314, width: 52,  height: 18}
  extraBar.upright:     {anchor: bottomLeft,  x: 0,   y: -310, width: 306, height: 51,  hidden: true}
