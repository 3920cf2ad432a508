name: Anything to Declare
description: The smugglers are back. They have started smuggling snow, which shows how bad things are. (The Warden)
thanks: The snow has been returned to the mountain.
giver: notice_board
minLevel: 16
condition: weekday == "monday"
repeat: daily
objectives:
  - {type: kill, mob: bandit_smuggler, count: 4, text: Clear the switchbacks}
rewards:
  xp: 12000
  gold: 150
