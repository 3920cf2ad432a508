# On tiptoe in C minor, five to the bar: a marimba's tune, a reed's reply, and both together.
tempo: 176
beats: 10
reverb: {seconds: 2.4, level: -7}
chords:
  Cm: C3 G3 C4 Eb4
  Ab: Ab2 Eb3 Ab3 C4
  Fm: F2 F3 Ab3 C4
  Gm: G2 D3 G3 Bb3
  Eb: Eb3 G3 Bb3 Eb4
  Bb: Bb2 F3 Bb3 D4
  G: G2 D3 G3 B3
harmony: >
  Cm Cm
  Cm Ab Fm Gm Cm Ab Bb Cm
  Ab Eb Fm Cm Ab G
  Cm Ab Bb Cm Ab Gm
parts:
  - {voice: bass, level: -10, bars: [[1, 22]], notes: "1:6 1:4"}
  - {voice: lute, level: -13, bars: [[1, 22]], notes: "-:2 2:2 3:2 4:2 2:2 | -:2 2:2 4:2 3:4"}
  - {voice: pad, level: -18, bars: [[7, 22]], notes: "2+4:10"}
  - voice: marimba
    level: -1
    bars: [[3, 6]]
    notes: "G4 G4 C5:2 Eb5:2 D5:2 C5:2 | Eb4:2 Ab4:2 C5:2 -:4 | F4 F4 Ab4:2 C5:2 Bb4:2 Ab4:2 | G4:2 D4:4 -:4"
  - voice: marimba
    level: -1
    bars: [[7, 10], [17, 20]]
    notes: "G4 G4 C5:2 Eb5:2 G5:2 Eb5:2 | C5:2 Eb5:2 Ab4:2 -:4 | Bb4 C5 D5:2 F4:2 Bb4:2 D5:2 | C5:6 -:4"
  - voice: reed
    level: -5
    bars: [[11, 20]]
    notes: >
      Eb4:4 Ab4:2 C5:4 | Bb4:4 G4:4 -:2 | Ab4:4 G4:2 F4:2 C5:2 | G4:8 -:2 | C5:4 Bb4:2 Ab4:2 Eb4:2 |
      D4:4 G4:4 -:2 | -:6 G4:4 | Eb4:8 -:2 | F4:6 D4:4 | Eb4:8 -:2
