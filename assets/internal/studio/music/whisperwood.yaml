# A slow 6/8 in D Dorian: a low reed's tune, a brighter middle on the flute, and the tune's close with an echo.
tempo: 144
beats: 6
reverb: {seconds: 2.6, level: -6}
chords:
  Dm: D3 A3 D4 E4 F4
  G/D: D3 G3 B3 D4 G4
  G: G2 G3 B3 D4 G4
  C: C3 G3 C4 D4 E4
  F: F2 F3 A3 C4 F4
  Am: A2 E3 A3 C4 E4
harmony: >
  Dm G/D
  Dm G/D Dm Am F C G Am
  Dm G/D F C Dm G Am Dm
  F C G Am F G
  Dm G/D F C Dm G Am Dm
parts:
  - {voice: bass, level: -13, bars: [[1, 32]], notes: "1:6"}
  - {voice: harp, level: -11, bars: [[1, 18], [25, 32]], notes: "- 2 3 5:3 | - 2 4 3:2 2"}
  - {voice: harp, level: -12, bars: [[19, 24]], notes: "- 2 3 5 3 2"}
  - {voice: pad, level: -18, bars: [[11, 30]], notes: "2+3:6"}
  - voice: reed
    level: -3
    bars: [[3, 10]]
    notes: >
      -:2 D4 A4:2 C5 | B4:3 G4:2 B4 | A4:2 F4 D5:2 C5 | A4:4 -:2 |
      C5:2 A4 F4:2 A4 | G4:2 E4 G4:2 C5 | B4:2 A4 G4:3 | E4:4 -:2
  - voice: reed
    level: -3
    bars: [[11, 18], [25, 32]]
    notes: >
      -:2 D4 A4:2 C5 | B4:3 D5:2 E5 | F5:2 E5 C5:2 A4 | G4:4 -:2 |
      A4:2 D5 A4:2 F4 | G4:2 B4 D5:2 B4 | C5:2 A4 E4:2 G4 | D4:5 -
  - voice: flute
    level: -5
    bars: [[19, 24]]
    notes: "A5:3 G5 F5 C5 | E5:4 - C5 | D5:2 G5 D5:2 B4 | E5:4 -:2 | F5 E5 C5 A4:2 C5 | D5:5 -"
  - voice: bell
    level: -12
    bars: [[25, 32]]
    notes: "-:6 | -:6 | -:6 | -:3 E5 G5 C6 | A5:6 | -:6 | -:6 | -:3 A5 E5 D5"
