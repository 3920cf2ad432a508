name: Boar Tusk
description: Chipped from years of digging.
