# Wide and slow, in B minor: bells over open fifths, a flute that climbs into D major, and the bells again.
tempo: 128
beats: 8
reverb: {seconds: 3.2, level: -5}
chords:
  Bm: B2 F#3 B3 D4 F#4
  G: G2 D3 B3 D4 G4
  D: D3 A3 D4 F#4 A4
  A: A2 E3 A3 C#4 E4
  Em: E2 E3 B3 E4 G4
  F#m: F#2 F#3 A3 C#4 F#4
harmony: >
  Bm G
  Bm G D A Bm Em G F#m
  G D Em A G A
  Bm G Em F#m Bm Bm
parts:
  - {voice: pad, level: -15, bars: [[1, 22]], notes: "1+2+4:8"}
  - {voice: harp, level: -13, bars: [[1, 10], [17, 22]], notes: "2:3 3:3 5:2 | 2:3 4:5"}
  - {voice: harp, level: -12, bars: [[11, 16]], notes: "1 2 3 4 5:2 3:2"}
  - voice: bell
    level: -3
    bars: [[3, 10]]
    notes: >
      F#5:3 B5:3 A5:2 | D5:6 -:2 | F#5:3 A5:3 F#5 D5 | E5:6 -:2 |
      D5:3 F#5:3 B5:2 | G5:3 F#5 E5:4 | D5:2 B4:2 D5:2 E5:2 | C#5:6 -:2
  - voice: flute
    level: -4
    bars: [[11, 16]]
    notes: "B4:3 D5 G5:4 | F#5:3 E5 D5:3 - | E5:3 G5 B5:3 A5 | E5:6 -:2 | D5:3 E5 D5:2 B4:2 | C#5:3 B4 A4:3 -"
  - voice: bell
    level: -3
    bars: [[17, 22]]
    notes: "F#5:3 B5:3 A5:2 | D5:6 -:2 | E5:3 G5:3 F#5 E5 | C#5:4 A4:4 | B4:8 | -:8"
