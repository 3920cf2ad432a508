name: Duck Feather
description: Water runs straight off it.
