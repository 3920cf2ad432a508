pages:
  - id: asleep
    text: Mm. Brown ones. With a strap. Have you seen them?
    choices:
      - text: Hand him the nearest pair.
        once: found_sandals
        commands: reward item trappers_pie 2
        next: thanks
      - text: What are you dreaming about?
        next: dream
      - text: Let him sleep.
  - id: thanks
    text: Those are the ones. Take my supper. I shall have lost them again by tomorrow.
  - id: dream
    text: Mm. Turning on the tap by the baths. Shouting in the library. All the things that we mustn't.
