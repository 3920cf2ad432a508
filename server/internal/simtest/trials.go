package simtest

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

func (m *memory) keepBests(w store.Write) {
	m.company.mu.Lock()
	defer m.company.mu.Unlock()
	if m.bests == nil {
		m.bests = map[store.AccountID][]game.TrialBest{}
	}
	m.bests[w.Account] = w.Bests
}

func (m *memory) TrialTable(_ context.Context, trial content.TrialID, own store.AccountID, limit int) (game.TrialTable, error) {
	m.company.mu.Lock()
	defer m.company.mu.Unlock()
	var rows []game.TrialRank
	for _, id := range slices.Sorted(maps.Keys(m.bests)) {
		for _, best := range m.bests[id] {
			if best.Trial == trial && (id == own || !m.company.people[id].Role.Builds()) {
				rows = append(rows, game.TrialRank{Name: m.company.people[id].Name, Best: best})
			}
		}
	}
	slices.SortStableFunc(rows, func(a, b game.TrialRank) int {
		return cmp.Or(cmp.Compare(b.Best.Waves, a.Best.Waves), cmp.Compare(a.Best.Millis, b.Best.Millis))
	})
	table, asker := game.TrialTable{Trial: trial}, m.company.people[own]
	for _, row := range rows {
		if table.Append(row.Name, row.Best); row.Name == asker.Name {
			last := len(table.Top) - 1
			if table.Own = table.Top[last]; asker.Role.Builds() {
				table.Top = table.Top[:last]
			}
		}
	}
	table.Top = table.Top[:min(len(table.Top), limit)]
	return table, nil
}
