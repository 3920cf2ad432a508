name: Smoked Fish
description: The only bait that tempts an Ember Fox.
