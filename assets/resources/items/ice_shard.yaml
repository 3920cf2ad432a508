name: Ice Shard
description: It will not melt, out of spite.
level: 13
