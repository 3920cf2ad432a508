listen: 127.0.0.1:8080
origin: [play.example.com]
