package kit

import "image/color"

// The colours of text and bars.
var (
	White  = rgb(0xffffff)
	Paper  = rgb(0xf6efe2) // ordinary text
	Muted  = rgb(0xb9b0cc) // text that matters less
	Gold   = rgb(0xf7c955)
	Teal   = rgb(0x7fe3c4) // taming
	Danger = rgb(0xff8f80)
	Leaf   = rgb(0x9fe08a)
	Sky    = rgb(0x8cc4ff)
	Cyan   = rgb(0x5fdcf5) // the party
	Amber  = rgb(0xffa94d)
	Lilac  = rgb(0xcdb4ff)
	Rose   = rgb(0xf2a6e0)

	Health = rgb(0x68c45a)
	Wound  = rgb(0xe2564a)
	Mana   = rgb(0x4a90e2)
	XP     = rgb(0xb48cf0)
)

// The colours of surfaces.
var (
	Night  = rgb(0x14111c) // wells, shadows and shades
	Slate  = rgb(0x292434) // panels
	Plum   = rgb(0x40385a) // buttons and portraits
	Edge   = rgb(0x5f5878)
	Jade   = rgb(0x27916f) // the main button
	Brick  = rgb(0xa83a3a) // a grave button
	Violet = rgb(0x7a5fc0) // flight
)

// The usual sizes of text, in logical pixels.
const (
	// TinySize is the least that is easily read on a phone.
	TinySize    = 10.5
	SmallSize   = 12
	BodySize    = 13.5
	HeadingSize = 15
)

const (
	panelRadius   = 10
	controlRadius = 7
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

// Alpha returns a colour made less opaque, by a factor from 0 to 1.
func Alpha(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A) * opacity)
	return c
}
