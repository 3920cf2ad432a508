name: Take Wing
description: Those who share a bond can fly, and so can their goats. Nobody knows why. Press {key:move.fly}, cross the pond south of the pasture, and press {key:move.fly} again to land on the island. Then tell the Miller, on the west shore.
thanks: I saw! So did the ducks. They are furious.
giver: elder
handInTo: miller
condition: pets > 0
autoAccept: true
objectives:
  - {type: fly, text: "Press {key:move.fly} to fly with your pet"}
  - {type: visit, room: pond_island, text: "Land ({key:move.fly}) on the pond's island"}
rewards:
  xp: 25
  gold: 10
