name: Fleet
description: Treats every road as a race.
rideSpeed: 10%
raises: {dodge: 2%}
