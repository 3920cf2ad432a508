slots: [head, body, hands, feet]
