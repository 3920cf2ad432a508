# Something to fight.
name: Burr
level: 1
mobType: plant
roomDescription: A burr bristles here.
lookDescription: It is all prickles, and wants no friends.
hitMessage: {first: prick, third: pricks}
art: {size: 0.9}
