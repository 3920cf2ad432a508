start:
  - page: night
    condition: isNight
  - page: famous
    condition: questDone("the_camp_in_the_pines")
pages:
  - id: hello
    text: Welcome to the Dozing Duck, {actor}. Pets are welcome on the rug, and the bread by the fire is for anybody.
    choices:
      - text: What is there to eat?
        open: merchant
      - text: May I lie down a moment?
        commands: heal 100%
        next: nap
      - text: Heard any gossip?
        next: gossip
      - text: Goodbye.
  - id: night
    text: Come in out of the dark. The fire is up, the beds are aired, and whatever that is behind you can have a biscuit.
    choices:
      - text: What is there to eat?
        open: merchant
      - text: May I lie down a moment?
        commands: heal 100%
        next: nap
      - text: May I ask you something?
        next: hello
      - text: Good night.
  - id: famous
    text: It is the one who beat the Bandit Chief! I have been telling it all week. There are forty of him now, and you did it with a spoon.
    choices:
      - text: What is there to eat?
        open: merchant
      - text: May I lie down a moment?
        commands: heal 100%
        next: nap
      - text: May I ask you something?
        next: hello
      - text: It was a big spoon.
  - id: nap
    text: There. Good as new, and no charge. You talk in your sleep, you know. Mostly about goats.
    choices:
      - text: I deny it.
        next: hello
  - id: gossip
    text: I never repeat gossip, so listen carefully. The Miller was seen on the downs with a spade and a long chain. And the Smith writes poetry, but only after dark.
    choices:
      - text: Go on.
        next: more
      - text: There was something else.
        next: hello
  - id: more
    text: Some signs ask you things. Say the answer out loud, right there. You will feel a fool, but a paid one.
    choices:
      - text: There was something else.
        next: hello
