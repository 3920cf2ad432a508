# A lullaby in F major for two lutes, with a music box in the middle.
tempo: 148
beats: 8
reverb: {seconds: 1, level: -12}
chords:
  F: F2 C3 F3 A3 C4
  F/A: A2 C3 F3 A3 C4
  Gm: G2 D3 G3 Bb3 D4
  Am: A2 E3 A3 C4 E4
  Bb: Bb2 D3 F3 Bb3 D4
  Bbm: Bb2 Db3 F3 Bb3 Db4
  C: C3 E3 G3 Bb3 E4
  Dm: D3 F3 A3 D4 F4
harmony: >
  F Bb
  F Am Bb F/A Gm Dm Bb C
  Dm Am Bb C
  F Am Bb Bbm F/A C F F
parts:
  - {voice: lute, level: -10, bars: [[1, 22]], notes: "1:2 3 4 2:2 5 4 | 1:2 3 5 4:2 3:2"}
  - {voice: pad, level: -20, bars: [[7, 20]], notes: "3+4+5:8"}
  - voice: lute
    level: -2
    bars: [[3, 10]]
    notes: >
      A4:2 C5 A4 F4:3 G4 | A4:2 E4:4 -:2 | F4 G4 Bb4:2 D5:3 C5 | C5:2 A4:4 -:2 |
      Bb4:2 D5 Bb4 G4:3 A4 | F4:2 A4:2 D4:3 - | D4 F4 Bb4:2 A4:2 F4:2 | G4:6 -:2
  - voice: bell
    level: -6
    bars: [[11, 14]]
    notes: "F5:2 E5 D5 A5:4 | E5:2 D5 C5 A4:4 | D5:2 F5:2 Bb5:2 A5 F5 | G5:4 E5:2 -:2"
  - voice: lute
    level: -2
    bars: [[15, 22]]
    notes: >
      A4:2 C5 A4 F4:3 G4 | A4:2 E5:4 -:2 | D5 C5 Bb4:2 F5:3 D5 | Db5:4 Bb4:2 -:2 |
      C5:2 A4 G4 F4:2 A4:2 | G4:3 Bb4 G4:2 E4:2 | F4:8 | -:8
