start:
  - page: night
    condition: isNight
pages:
  - id: hello
    text: There is always room for one more. They keep each other warm.
    choices:
      - text: Show me my stable.
        open: keeper
      - text: Any advice on eggs?
        next: eggs
      - text: Goodbye.
  - id: night
    text: A hundred and six, a hundred and seven. Do not mind me. I am the only man alive who stays awake by counting sheep.
    choices:
      - text: Show me my stable.
        open: keeper
      - text: May I ask you something?
        next: hello
      - text: Good night.
  - id: eggs
    text: A quirk that both parents have nearly always comes out in the young, and shimmering runs in families. But each can breed only a few times, so read the odds first. And do not sit on it. They like a walk.
    choices:
      - text: There was something else.
        next: hello
