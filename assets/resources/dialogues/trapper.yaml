start:
  - page: night
    condition: isNight
  - page: drake
    condition: questDone("the_humming_nest")
pages:
  - id: hello
    text: Come in, sit down, not there, that is a stoat.
    choices:
      - text: What are you selling?
        open: merchant
      - text: My pet is staring at your pocket.
        condition: pets > 0
        once: trapper_gift
        commands: reward item paw_cake 2
        next: cake
      - text: Where do frost berries grow?
        next: berries
      - text: Tell me about the drake.
        next: hunt
      - text: Goodbye.
  - id: night
    text: Have you been down to the lake? Bits of the sky come down at night and drift about on it. I offered one a biscuit, and could not feel my arm until Thursday.
    choices:
      - text: What are you selling?
        open: merchant
      - text: May I ask you something?
        next: hello
      - text: Good night.
  - id: drake
    text: It did like biscuits! It has frozen all the rest, to keep them for later.
    choices:
      - text: What are you selling?
        open: merchant
      - text: May I ask you something?
        next: hello
      - text: Goodbye.
  - id: cake
    text: Quite right too. Two paw cakes, for when it is hurt. Or sad. Or there.
    choices:
      - text: Thank you.
        next: hello
  - id: berries
    text: One bush on the ridge, one by the bears. They grow back in half an hour. I should not have told you that. I am a terrible shopkeeper.
    choices:
      - text: There was something else.
        next: hello
  - id: hunt
    text: It moves between the tarn and the heights, and leaves scales where it scratches. It is saving up, too. Have a look round the nest, and do not laugh.
    choices:
      - text: There was something else.
        next: hello
