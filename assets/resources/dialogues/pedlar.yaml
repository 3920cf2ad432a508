start:
  - page: night
    condition: isNight
  - page: rich
    condition: gold >= 500
pages:
  - id: hello
    text: Advice is free, {actor}. It is the only thing here that is, so do have plenty.
    choices:
      - text: How do potions work?
        next: potions
      - text: Which treat is best?
        next: treats
      - text: Is it always this quiet?
        next: market
      - text: Show me the stall.
        open: merchant
      - text: Goodbye.
  - id: night
    text: Open all night! Everything looks better by lamplight. I am counting on it.
    choices:
      - text: Show me the stall.
        open: merchant
      - text: May I ask you something?
        next: hello
      - text: Good night.
  - id: rich
    text: I know that clink. That is five hundred at least. Have I ever told you that you are like family to me?
    choices:
      - text: Show me the stall.
        open: merchant
      - text: May I ask you something?
        next: hello
      - text: Goodbye, uncle.
  - id: potions
    text: At once, and then not again for a minute and a half. Drag one from your bag to your action bar. Nobody ever found a cork with a wolf on their arm.
    choices:
      - text: There was something else.
        next: hello
  - id: treats
    text: Clover is a nod, honey is a handshake, and a frost berry is a proposal. Each try spends the best that you carry, so do not propose to a duck.
    choices:
      - text: There was something else.
        next: hello
  - id: market
    text: Come at the weekend. A toffee seller sets up at the end of the lane, and takes all my custom. I am usually first in her queue.
    choices:
      - text: There was something else.
        next: hello
