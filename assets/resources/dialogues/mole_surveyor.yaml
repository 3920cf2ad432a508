start:
  - page: night
    condition: isNight
  - page: dry
    condition: questDone("root_of_the_trouble")
pages:
  - id: hello
    text: The Rootdeep is for level 8 or so, in a party of three to five with a healer. Am I facing you? Good.
    choices:
      - text: How do we beat the Baron?
        next: baron
      - text: Is everything on your map?
        next: map
      - text: Goodbye.
  - id: night
    text: Is it night? How nice for you. There is a flower just inside the door that always knows. I have never found out who tells it.
    choices:
      - text: May I ask you something?
        next: hello
      - text: Good night.
  - id: dry
    text: No tolls! I walked up and down all morning, just for the saving.
    choices:
      - text: May I ask you something?
        next: hello
      - text: Goodbye.
  - id: baron
    text: Never stand where the ground is marked. Step aside from the tongue, run from the belly, and spread out when he throws money. It is not a gift.
    choices:
      - text: There was something else.
        next: hello
  - id: map
    text: Everything but where the mine carts go. And his list of fees, which is worth reading, if you were nicely brought up.
    choices:
      - text: There was something else.
        next: hello
