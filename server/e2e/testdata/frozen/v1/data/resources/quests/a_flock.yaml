{name: A Flock, giver: tinker, prerequisite: a_chat, objectives: [{type: tame, mob: lamb, count: 5}]}
