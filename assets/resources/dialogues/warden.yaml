start:
  - page: night
    condition: isNight
  - page: lit
    condition: questDone("relight_the_tower")
pages:
  - id: hello
    text: Report. Short words, please. The long ones freeze.
    choices:
      - text: Can you improve my gear?
        open: upgrader
      - text: How do I stay alive up here?
        next: advice
      - text: Do wardens get paid?
        next: wages
      - text: Nothing to report.
  - id: night
    text: Night watch. It is me and the snowman, and he is the better talker, if you are civil to him first.
    choices:
      - text: May I ask you something?
        next: hello
      - text: Stay warm.
  - id: lit
    text: I keep going outside to look at the tower. Purely to check it. It is very well checked.
    choices:
      - text: May I ask you something?
        next: hello
      - text: Goodbye.
  - id: advice
    text: One foe at a time. Pie before, potion during. One does not make you wait for the other, so there is no excuse for dying hungry.
    choices:
      - text: There was something else.
        next: hello
  - id: wages
    text: When the cairns are mended. They have been down for six years. The first is on Lynx Ridge, and I am not that poor yet.
    choices:
      - text: There was something else.
        next: hello
