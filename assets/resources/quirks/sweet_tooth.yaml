name: Sweet Tooth
description: Can smell honey through a closed door.
weight: 5
finds: {items: [honey_treat], blocks: 900}
