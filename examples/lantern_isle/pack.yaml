id: lantern_isle
name: Lantern Isle
version: "1.0"
credits: Pixel art, maps and music made for Wildbond.
