package store

import (
	"context"
	"errors"

	"github.com/wildbond/wildbond/shared/content"
)

// Clock is the part of a Store that holds the game's time of day.
type Clock interface {
	// Clock stores first if there is no setting yet.
	Clock(ctx context.Context, first content.ClockSetting) (content.ClockSetting, error)
	SetClock(ctx context.Context, setting content.ClockSetting) error
}

const (
	selectClock = `SELECT set_at, shows FROM clock`
	insertClock = `INSERT INTO clock (only_row, set_at, shows) VALUES (1, $1, $2) ON CONFLICT (only_row) `
)

func (s *database) Clock(ctx context.Context, first content.ClockSetting) (setting content.ClockSetting, err error) {
	fields := func(c *content.ClockSetting) []any { return []any{&c.At, &c.Shows} }
	if setting, err = one(ctx, s, fields, selectClock); !errors.Is(err, ErrNotFound) {
		return setting, err
	}
	if err := s.change(ctx, nil, insertClock+`DO NOTHING`, first.At, first.Shows); err != nil {
		return setting, err
	}
	return one(ctx, s, fields, selectClock)
}

func (s *database) SetClock(ctx context.Context, setting content.ClockSetting) error {
	return s.change(ctx, nil, insertClock+`DO UPDATE SET set_at = $1, shows = $2`, setting.At, setting.Shows)
}
