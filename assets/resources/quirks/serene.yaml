name: Serene
description: Even wolves lower their voices.
calm: 50%
