package bot

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/quasilyte/gmath"
	"golang.org/x/text/unicode/norm"

	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	expectTimeout = 10 * time.Second
	// arrivalSlack is how near its goal, in blocks, a walk counts as there.
	arrivalSlack = 0.5
)

func (b *bot) runScript(ctx context.Context, script io.Reader) error {
	scanner := scanScript(script)
	for number := 1; ; number++ {
		// The bot goes on playing while its input is silent.
		scanned := make(chan bool, 1)
		go func() { scanned <- scanner.Scan() }()
		if err := b.until(ctx, func() bool { return len(scanned) > 0 }); err != nil {
			return err
		}
		if !<-scanned {
			if err := scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
				return fmt.Errorf("line %d: it is longer than %d MiB", number, maxLineBytes>>20)
			} else if err != nil {
				return fmt.Errorf("reading the script: %w", err)
			}
			return b.sync(ctx)
		}
		if err := b.act(ctx, scanner.Text()); err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
}

func (b *bot) act(ctx context.Context, line string) error {
	v, text, err := parseLine(line)
	if err != nil || text == "" && v == verbSay {
		return err
	}
	switch v {
	case verbWait:
		return b.wait(ctx, strings.Fields(text))
	case verbWalk:
		return b.walk(ctx, strings.Fields(text))
	case verbFly:
		return b.fly(ctx, strings.Fields(text))
	case verbExpect:
		return b.expect(ctx, text)
	case verbState:
		if text != "" {
			return fmt.Errorf("write %q alone", "state")
		}
		if err := b.sync(ctx); err != nil {
			return err
		}
		return b.out.Encode(stateOf(&b.world))
	default:
		return b.say(ctx, text)
	}
}

// numbers reads the arguments of a line, which are all numbers from 0.
func numbers(args []string, usage string) ([]float64, error) {
	const most = 1e6
	values := make([]float64, len(args))
	for i, arg := range args {
		var err error
		if values[i], err = strconv.ParseFloat(arg, 64); err != nil || !(values[i] >= 0 && values[i] <= most) {
			return nil, fmt.Errorf("%q is not a number from 0 to %d: write %q", arg, int(most), usage)
		}
	}
	if len(args) != len(strings.Fields(usage))-1 {
		return nil, fmt.Errorf("write %q", usage)
	}
	return values, nil
}

func (b *bot) wait(ctx context.Context, args []string) error {
	seconds, err := numbers(args, "wait SECONDS")
	if err != nil {
		return err
	}
	end := time.Now().Add(time.Duration(seconds[0] * float64(time.Second)))
	return b.until(ctx, func() bool { return !time.Now().Before(end) })
}

func (b *bot) walk(ctx context.Context, args []string) error {
	xy, err := numbers(args, "walk X Y")
	if err != nil {
		return err
	}
	goal := gmath.Vec{X: xy[0], Y: xy[1]}
	setOffOn := b.world.Map.ID
	b.client.WalkTo(goal)
	if err := b.settle(ctx); err != nil {
		return err
	}
	if at := b.world.You.Pos; b.world.Map.ID == setOffOn && at.DistanceTo(goal) > arrivalSlack {
		return b.printMessage(fmt.Sprintf("The walk to %g, %g ended at %.1f, %.1f.", goal.X, goal.Y, at.X, at.Y))
	}
	return nil
}

func (b *bot) fly(ctx context.Context, args []string) error {
	altitude, err := numbers(args, "fly ALTITUDE")
	if err != nil {
		return err
	}
	b.client.FlyTo(altitude[0])
	if err := b.settle(ctx); err != nil {
		return err
	}
	if reached := b.world.You.Altitude; math.Abs(reached-altitude[0]) > arrivalSlack {
		return b.printMessage(fmt.Sprintf("The flight to altitude %g ended at %g.", altitude[0], reached))
	}
	return nil
}

// settle waits for the end of a trip, and for the far side of a portal that it
// ended in: arriving there would cancel the next trip.
func (b *bot) settle(ctx context.Context) error {
	if err := b.until(ctx, func() bool { return b.world.Settled }); err != nil {
		return err
	}
	return b.sync(ctx)
}

func (b *bot) expect(ctx context.Context, text string) error {
	if text == "" {
		return fmt.Errorf("write %q", "expect TEXT")
	}
	if !utf8.ValidString(text) {
		return fmt.Errorf("no message can contain %q; save the script as UTF-8", text)
	}
	wanted := plain(text)
	found, end := -1, time.Now().Add(expectTimeout)
	err := b.until(ctx, func() bool {
		found = slices.IndexFunc(b.backlog, func(message string) bool { return strings.Contains(plain(message), wanted) })
		return found >= 0 || time.Now().After(end)
	})
	if err == nil && found < 0 {
		return fmt.Errorf("no message containing %q came within %s", text, expectTimeout)
	}
	b.backlog = b.backlog[found+1:]
	return err
}

// plain evens out what looks the same: the two forms of an accent, and a no-break space.
func plain(text string) string { return strings.ReplaceAll(norm.NFC.String(text), "\u00a0", " ") }

func (b *bot) say(ctx context.Context, line string) error {
	if err := b.until(ctx, b.chatPace.Allow); err != nil {
		return err
	}
	// A line that is too long is cut to one that the server refuses in words,
	// instead of one that costs the connection.
	if runes := []rune(line); len(runes) > protocol.MaxChat {
		line = string(runes[:protocol.MaxChat]) + "…"
	}
	b.client.Send(&protocol.Say{Text: line})
	return b.sync(ctx)
}
