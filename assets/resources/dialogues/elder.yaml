start:
  - page: goat
    condition: questActive("first_friend")
  - page: wings
    condition: questActive("take_wing")
  - page: night
    condition: isNight
  - page: home
    condition: questDone("the_long_way_home")
  - page: brother
    condition: questDone("into_the_wood")
pages:
  - id: hello
    text: Ask away, dear. I know everything, though not always at the time.
    choices:
      - text: How do I make a creature like me?
        next: taming
      - text: What happens here after dark?
        next: dark
      - text: Is there any other work?
        condition: questDone("something_shining")
        next: work
      - text: Goodbye.
  - id: goat
    text: The goats are just east, dear. Attack one ({key:world.act}), and press {key:combat.tame} when it tires.
  - id: wings
    text: Press {key:move.fly}, dear, and make for the island in the pond. Then tell the Miller.
  - id: night
    text: At my age one does not sleep, one supervises. I saw a star come down in the clover just now. Nobody ever goes to pick them up.
    choices:
      - text: May I ask you something?
        next: hello
      - text: Good night.
  - id: home
    text: The stranger with the goat! I tell everybody that I taught you all you know. Do not spoil it.
    choices:
      - text: May I ask you something?
        next: hello
      - text: I would not dream of it.
  - id: brother
    text: So you have met my brother. Did he say that he hates visitors? He will have baked.
    choices:
      - text: May I ask you something?
        next: hello
      - text: He sends his complaints.
  - id: taming
    text: "Tire it first, and carry a treat: your best one is offered by itself. And grow a little, for they respect that. It is how I got my husband."
    choices:
      - text: There was something else.
        next: hello
  - id: dark
    text: The lamps come on, and so do the moths. Try the hay meadow or the orchard. Every wild place has somebody who is only at home by night.
    choices:
      - text: There was something else.
        next: hello
  - id: work
    text: Try the notice board, west along the lane, past the inn. It has something new every day. People here are never short of a grievance.
    choices:
      - text: There was something else.
        next: hello
