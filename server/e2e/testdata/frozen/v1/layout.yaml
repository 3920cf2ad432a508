version: 1
name: Frozen
widgets:
  pet: {anchor: bottomRight, x: -40, y: -120, width: 232, height: 204, scale: 1.25, opacity: 0.8, show: inCombat}
  chat: {anchor: left, x: 8, y: 0, width: 340, height: 180, hidden: true}
