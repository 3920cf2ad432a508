rules: [{mob: lamb, path: round, count: 1}]
