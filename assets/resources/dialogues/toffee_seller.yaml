start:
  - page: night
    condition: isNight
  - page: tooth
    condition: questDone("the_frostfang")
pages:
  - id: hello
    text: Saturdays and Sundays, rain or shine! I would shake your hand, but you will be wanting it later.
    choices:
      - text: What are you selling?
        open: merchant
      - text: Is there a free sample?
        once: toffee_gift
        commands: reward item honey_treat
        next: sample
      - text: Where do you go all week?
        next: round
      - text: Goodbye.
  - id: night
    text: I would go to bed, but I trod in something of mine at teatime.
    choices:
      - text: What are you selling?
        open: merchant
      - text: May I ask you something?
        next: hello
      - text: Good night.
  - id: tooth
    text: I hear that you saw to the yeti. Toothache, was it? How mysterious. Lovely weather.
    choices:
      - text: What are you selling?
        open: merchant
      - text: May I ask you something?
        next: hello
      - text: Goodbye.
  - id: sample
    text: One. It is meant for taming, so do not eat it unless you want to follow yourself home.
    choices:
      - text: Thank you.
        next: hello
  - id: round
    text: Over the pass and back. I had one very big, very hairy customer up there. Bought the lot, last autumn. I wonder how he is.
    choices:
      - text: There was something else.
        next: hello
