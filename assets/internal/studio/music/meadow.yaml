# A waltz in G major: a flute's tune and its answer, a middle on bells, and the answer again.
tempo: 184
beats: 6
reverb: {seconds: 1.8, level: -9}
chords:
  G: G2 D3 G3 B3 D4
  G/B: B2 D3 G3 B3 D4
  Am: A2 E3 A3 C4 E4
  Bm: B2 F#3 B3 D4 F#4
  C: C3 E3 G3 C4 E4
  D: D3 F#3 A3 D4 F#4
  Dsus: D3 G3 A3 D4 G4
  Em: E2 E3 G3 B3 E4
harmony: >
  G C G Dsus
  G G/B C G Em C Am D
  G G/B C Em Am G/B D G
  Em Bm C G Am Em C D
  G G/B C Em Am G/B D G
  C G/B Am Dsus
parts:
  - {voice: bass, level: -11, bars: [[1, 40]], notes: "1:6"}
  - {voice: harp, level: -9, bars: [[1, 20], [29, 40]], notes: "- 2 3 4 5:2 | - 2 4:2 3:2"}
  - {voice: harp, level: -12, bars: [[21, 28]], notes: "-:2 3+4:2 3+5:2"}
  - {voice: pad, level: -19, bars: [[13, 36]], notes: "3+4+5:6"}
  - voice: flute
    level: -2
    bars: [[5, 12]]
    notes: >
      B4:3 A4 G4:2 | D5:4 B4:2 | E5:2 G5:2 E5 C5 | D5:4 -:2 |
      B4:2 E5:3 D5 | C5 D5 E5:2 G4:2 | A4:2 C5:2 B4 G4 | A4:4 -:2
  - voice: flute
    level: -2
    bars: [[13, 20], [29, 36]]
    notes: >
      B4:3 A4 G4:2 | D5:4 G5:2 | E5:2 G5:2 A5 G5 | E5:4 -:2 |
      C5:2 E5:3 C5 | B4 C5 D5:2 G4:2 | A4:3 B4 A4:2 | G4:5 -
  - voice: bell
    level: -4
    bars: [[21, 28]]
    notes: >
      G5:2 F#5:2 E5:2 | F#5:3 D5 B4:2 | -:2 E5 D5 G5:2 | D5:6 |
      C5:2 B4:2 A4:2 | B4:3 E5 G5:2 | E5:2 D5:2 C5:2 | D5:4 -:2
  - voice: bell
    level: -11
    bars: [[29, 40]]
    notes: >
      -:6 | -:2 B5:4 | -:6 | -:2 B5:2 G5:2 | -:6 | -:6 |
      -:6 | -:2 D5:2 B5:2 | G5:6 | D5:6 | -:2 E5:2 C5:2 | D5:6
