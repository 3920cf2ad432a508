start:
  - page: night
    condition: isNight
  - page: tamer
    condition: tamingLevel >= 3
pages:
  - id: hello
    text: Softly, now. There is a wren on your hat. No, it has gone.
    choices:
      - text: How do I find rare creatures?
        next: hunt
      - text: How do I look after my pet?
        condition: pets > 0
        next: care
      - text: Teach me a trick.
        open: teacher
      - text: Goodbye.
  - id: night
    text: Best part of the day, the night. In the Whisperwood, keep an eye on the grass. If the stars are down there and snuffling, they can be tamed.
    choices:
      - text: May I ask you something?
        next: hello
      - text: Good night.
  - id: tamer
    text: The birds have stopped going quiet when you pass. That took me nine years. I am very happy for you.
    choices:
      - text: May I ask you something?
        next: hello
      - text: Goodbye.
  - id: hunt
    text: "You do not. You find where they were: a tuft, a feather, a scorched print. Look at it, and it tells you which way they went, and how long ago."
    choices:
      - text: And when I catch up?
        next: caught
      - text: There was something else.
        next: hello
  - id: caught
    text: Have the right bait, and the Taming to be worth listening to. The field guide in your pets window ({key:window.pets}) will help. So will not running.
    choices:
      - text: There was something else.
        next: hello
  - id: care
    text: Let it fight beside you, and it grows. When it is hurt, a biscuit. When it is not hurt, it will say that it is.
    choices:
      - text: I have no biscuits.
        once: ranger_gift
        commands: reward item bone_biscuit 2
        next: biscuits
      - text: There was something else.
        next: hello
  - id: biscuits
    text: You have now. Use one from your bag while your pet is out. They are not for you. I have checked.
    choices:
      - text: Thank you.
        next: hello
