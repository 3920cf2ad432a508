start:
  - page: night
    condition: isNight
  - page: lights
    condition: questDone("lights_out")
pages:
  - id: hello
    text: The Aurora Temple is for level 20, in a party of three to five with a healer. Kindly wipe your feet. All of them.
    choices:
      - text: What should we know inside?
        next: bosses
      - text: Are there any rules?
        next: rules
      - text: Goodbye.
  - id: night
    text: Go in quietly. One of the novices walks in his sleep, and he says the most useful things.
    choices:
      - text: May I ask you something?
        next: hello
      - text: Good night.
  - id: lights
    text: She is out, and the whole sky is green with it. I have missed a bit of sweeping. I may miss some more.
    choices:
      - text: May I ask you something?
        next: hello
      - text: Goodbye.
  - id: bosses
    text: Never stand where the floor is marked. When the great bell tolls, run towards the Abbot. It is the only time that anybody does, and it moves him.
    choices:
      - text: There was something else.
        next: hello
  - id: rules
    text: The library has one. The baths have a tap that must not be turned. I am required to mention both, slowly and clearly.
    choices:
      - text: There was something else.
        next: hello
