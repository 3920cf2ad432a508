start:
  - page: night
    condition: isNight
pages:
  - id: hello
    text: Clean straw, two meals a day, and nobody bites twice.
    choices:
      - text: Show me my stable.
        open: keeper
      - text: What is the rarest that you have kept?
        next: shimmer
      - text: Goodbye.
  - id: night
    text: Hush. I have just got the owls up and everybody else down.
    choices:
      - text: Show me my stable. Quietly.
        open: keeper
      - text: May I ask you something?
        next: hello
      - text: Good night.
  - id: shimmer
    text: A duck that shimmered. All the wrong colours, and sparks coming off it. No stronger, only vainer. Any kind can, one in hundreds, and the longer you go without, the likelier it gets.
    choices:
      - text: There was something else.
        next: hello
