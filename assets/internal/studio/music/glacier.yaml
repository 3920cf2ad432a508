# A hymn in E Lydian: glass over a choir of pads, a middle for the flute, and a close under falling bells.
tempo: 96
beats: 6
reverb: {seconds: 4, level: -4}
chords:
  E: E2 E3 B3 E4 G#4
  F#/E: E2 F#3 A#3 C#4 F#4
  C#m: C#3 G#3 C#4 E4 G#4
  G#m: G#2 G#3 B3 D#4 G#4
  B: B2 F#3 B3 D#4 F#4
  F#: F#2 F#3 A#3 C#4 F#4
harmony: >
  E F#/E
  E F#/E G#m B C#m G#m F# E
  C#m G#m E B C#m F#
  E F#/E G#m F# E B
parts:
  - {voice: pad, level: -15, bars: [[1, 22]], notes: "1+3+4+5:6"}
  - {voice: harp, level: -13, bars: [[1, 2], [7, 22]], notes: "2 3 4 5:3 | -:2 5 4 3:2"}
  - voice: glass
    level: -4
    bars: [[3, 10]]
    notes: >
      B4:2 E5:2 G#5:2 | A#5:4 F#5:2 | G#5:3 D#5 B4:2 | F#5:4 -:2 |
      E5:2 G#5:2 C#5:2 | D#5:4 B4:2 | C#5:3 A#4 F#5:2 | E5:4 -:2
  - voice: flute
    level: -5
    bars: [[11, 16]]
    notes: "G#4:2 C#5:3 D#5 | B4:5 - | G#4 B4 E5:3 F#5 | D#5:5 - | E5:2 C#5:2 G#4:2 | A#4:5 -"
  - voice: glass
    level: -4
    bars: [[17, 22]]
    notes: "B4:2 E5:2 G#5:2 | A#5:4 F#5:2 | B5:3 G#5 D#5:2 | F#5:4 C#5:2 | E5:6 | -:6"
  - {voice: bell, level: -14, bars: [[21, 22]], notes: "-:2 E6 B5 G#5:2 | -:2 D#6 B5 F#5:2"}
