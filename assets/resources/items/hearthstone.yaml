name: Hearthstone Ember
description: It has never gone out. Any cat would like to sleep on it.
level: 10
value: 60
