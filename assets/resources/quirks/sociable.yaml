name: Sociable
description: Introduces you to everyone it meets.
tamingXp: 20%
