start:
  - page: hare
    condition: questActive("something_shining")
  - page: night
    condition: isNight
  - page: fed
    condition: questDone("the_smokehouse_gang")
pages:
  - id: hello
    text: Talk while I work. If I sneeze, stand well back.
    choices:
      - text: What is all that flour for?
        once: miller_gift
        commands: reward item barley_loaf 2
        next: bread
      - text: What have you got against ducks?
        next: ducks
      - text: Does milling pay?
        next: savings
      - text: Goodbye.
  - id: hare
    text: The hare is in the clover, north of the goats. Tame it with {key:combat.tame}, and show the Elder.
  - id: night
    text: Hear that? Nothing. They are all asleep with their heads under their wings. I stay up specially.
    choices:
      - text: May I ask you something?
        next: hello
      - text: Enjoy it.
  - id: fed
    text: A whole supper, three nights running! The crabs only stand at the window and look.
    choices:
      - text: May I ask you something?
        next: hello
      - text: You are welcome.
  - id: bread
    text: These. Take two. A loaf mends you slowly, so eat between fights. Eat it from your bag, and try not to get crumbs on the goat.
    choices:
      - text: Thank you.
        next: hello
  - id: ducks
    text: Nothing. I only say that there is a sign on the south bank that talks in riddles, and it has more sense than all of them together.
    choices:
      - text: There was something else.
        next: hello
  - id: savings
    text: Not a penny. I have no savings, they are not hidden, and there is no reason at all to go poking about on the jetty.
    choices:
      - text: There was something else.
        next: hello
