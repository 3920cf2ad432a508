name: Forager
description: Comes back from every bush with a purple nose.
finds: {items: [sunberry, sweet_clover], blocks: 400}
