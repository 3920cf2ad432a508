name: Yeti Horn
description: He has another, and this one will grow back.
level: 20
value: 150
