# These tests run on the real clock, so the bundled event is moved into the past.
override: true
every: []
starts: 2000-01-01T00:00:00Z
ends: 2000-01-02T00:00:00Z
