rooms: [spring_head, stream_bank, reed_pool]
