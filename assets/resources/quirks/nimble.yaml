name: Nimble
description: Was standing there a moment ago.
raises: {dodge: 6%}
