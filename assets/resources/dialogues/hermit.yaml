start:
  - page: night
    condition: isNight
  - page: fond
    condition: questDone("bad_dreams")
pages:
  - id: hello
    text: I suppose that you want to talk. Very well. I have only been saving things up since spring.
    choices:
      - text: What are you selling?
        open: merchant
      - text: That smells good.
        once: hermit_gift
        commands: reward item mushroom_stew 2
        next: stew
      - text: Where are the foxes and owls?
        next: hunt
      - text: Has the wood any secrets?
        next: secrets
      - text: I will leave you in peace.
  - id: night
    text: Do you know what time it is? The stones in the Moon Circle will be awake. They ask the same riddle every night, and I refuse to encourage them.
    choices:
      - text: What are you selling?
        open: merchant
      - text: May I ask you something?
        next: hello
      - text: Good night.
  - id: fond
    text: You again. I have not been looking out for you. That chair has always faced the path.
    choices:
      - text: What are you selling?
        open: merchant
      - text: May I ask you something?
        next: hello
      - text: Goodbye.
  - id: stew
    text: It does not. Take two bowls, to get them out of the house. Not before level 7, mind. It takes a constitution.
    choices:
      - text: Thank you.
        next: hello
  - id: hunt
    text: Somewhere else. That is their whole method. Follow the prints and the feathers, and take the fox a smoked fish for each time that you mean to ask.
    choices:
      - text: There was something else.
        next: hello
  - id: secrets
    text: None. There is a chest in Boar Thicket that is perfectly ordinary. It says so. I opened it once, and had a lovely view of the whole wood.
    choices:
      - text: There was something else.
        next: hello
