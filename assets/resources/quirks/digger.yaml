name: Digger
description: Buried something here once. Or was it there?
finds: {items: [bone_biscuit], blocks: 400}
