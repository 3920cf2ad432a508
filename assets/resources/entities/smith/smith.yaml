name: Smith
level: 8
mobType: humanoid
gender: male
roomDescription: The Smith squints along a blade.
lookDescription: There is more soot than beard, but it is close.
coreFaction: villagers
aggression: friendly
greeting: I can make you something new, or have a go at what you have.
dialogue: smith
servicesFirst: true
crafter: {enabled: true}
upgrader:
  enabled: true
  onSuccess: |
    show {self} holds the piece up to the light.
    tell Now that is good work, {actor}.
  onFailure: |
    show {self} sucks {their} thumb.
    tell It did not take. No harm done, except to your purse.
