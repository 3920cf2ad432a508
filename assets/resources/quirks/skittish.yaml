name: Skittish
description: Jumps at leaves, which turns out to be good practice.
raises: {dodge: 10%}
lowers: {damage: 4%}
