package game

import "github.com/wildbond/wildbond/shared/content"

// Sound has the client play one of its effects, or one of the catalog's sounds.
type Sound struct{ ID content.SoundID }

func (*Sound) IsMessage() {}
