package main

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/wildbond/wildbond/server/internal/store"
)

// upgrade replaces each node in turn, with no rest between them.
func (b *bench) upgrade(ctx context.Context) error {
	return b.amidCrowd(ctx, func(s stage, c *crowd) error {
		result := struct {
			Name    string `json:"name"`
			Players int    `json:"players"`
			Ended   int    `json:"saw_log_in"`
			// These have a value for each round.
			Longest []figure `json:"longest_pause_s"`
			Typical []figure `json:"median_players_longest_pause_s"`
			Took    []figure `json:"took_s"`
		}{Name: "upgrade", Players: walkers}
		for range b.rounds {
			began := time.Now()
			for _, n := range s.Nodes() {
				if err := n.Terminate(ctx); err != nil {
					return err
				}
				if err := n.Start(ctx); err != nil {
					return err
				}
			}
			result.Took = append(result.Took, figure(time.Since(began).Seconds()))
			if err := c.settle(ctx); err != nil {
				return err
			}
			var pauses []figure
			for _, w := range c.look() {
				pauses = append(pauses, figure(w.longest.Seconds()))
			}
			result.Longest, result.Typical = append(result.Longest, slices.Max(pauses)), append(result.Typical, percentile(pauses, 0.5))
			c.forgetPauses()
		}
		result.Ended = c.ended()
		return errors.Join(report(result), c.turnedAway())
	})
}

// kill ends the node whose maps have the most players, and starts it again once everybody is back.
func (b *bench) kill(ctx context.Context) error {
	return b.amidCrowd(ctx, func(s stage, c *crowd) error {
		result := struct {
			Name    string `json:"name"`
			Players int    `json:"players"`
			Ended   int    `json:"saw_log_in"`
			// These have a value for each kill.
			OnItsMaps []int    `json:"on_its_maps"`
			AllBack   []figure `json:"all_playing_after_s"`
		}{Name: "kill", Players: walkers}
		for range b.rounds {
			nodes, err := s.db.Nodes(ctx)
			if err != nil {
				return err
			}
			busiest := slices.MaxFunc(nodes, func(a, b store.Node) int { return cmp.Compare(a.Report.Players(), b.Report.Players()) })
			killed := time.Now()
			s.Node(busiest.Name).Kill()
			if err := c.settle(ctx); err != nil {
				return err
			}
			last := slices.MaxFunc(c.look(), func(a, b walker) int { return a.resumedAt.Compare(b.resumedAt) })
			result.OnItsMaps = append(result.OnItsMaps, busiest.Report.Players())
			result.AllBack = append(result.AllBack, figure(last.resumedAt.Sub(killed).Seconds()))
			if err := s.Node(busiest.Name).Start(ctx); err != nil {
				return err
			}
		}
		result.Ended = c.ended()
		return errors.Join(report(result), c.turnedAway())
	})
}
