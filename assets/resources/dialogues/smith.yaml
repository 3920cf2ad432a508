start:
  - page: night
    condition: isNight
  - page: veteran
    condition: level >= 12
pages:
  - id: hello
    text: Hm.
    choices:
      - text: What do the stars on gear mean?
        next: stars
      - text: Can an upgrade break my things?
        next: upgrades
      - text: Make me something.
        open: crafter
      - text: Hm.
  - id: night
    text: Cannot hammer at night. The Elder throws things. So I write poems. They are about hammering.
    choices:
      - text: Read me one.
        next: poem
      - text: May I ask you something?
        next: hello
      - text: Good night.
  - id: veteran
    text: Those dents are from up the mountain. Good dents. You have come on.
    choices:
      - text: See what you can do with it.
        open: upgrader
      - text: May I ask you something?
        next: hello
      - text: Goodbye.
  - id: poem
    text: Bang. Bang. Bang, bang. Bang. (He wipes his eye.) It loses something without the anvil.
    choices:
      - text: It is beautiful.
        next: hello
  - id: stars
    text: One star, good. Two stars, better. What I make has one at least, and fits your level. So grow, and come back.
    choices:
      - text: There was something else.
        next: hello
  - id: upgrades
    text: No. It takes or it does not, and three takes is the limit. Only thing I ever break is my thumb.
    choices:
      - text: There was something else.
        next: hello
