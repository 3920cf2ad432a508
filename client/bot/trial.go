package bot

import (
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
)

type trialState struct {
	ID      content.TrialID    `json:"id"`
	Wave    int32              `json:"wave"`
	Phase   string             `json:"phase"`
	Seconds float64            `json:"seconds"`
	Element *content.ElementID `json:"element"`
	Foes    int32              `json:"foes"`
}

type trialTableState struct {
	ID  content.TrialID  `json:"id"`
	Top []trialRankState `json:"top"`
	Own *trialRankState  `json:"own"`
}

type trialRankState struct {
	Rank    int32              `json:"rank"`
	Name    string             `json:"name"`
	Waves   int32              `json:"waves"`
	Seconds float64            `json:"seconds"`
	Pets    []content.EntityID `json:"pets"`
}

func trialOf(w *replica.Snapshot) *trialState {
	run := w.Trial.Run
	if run.Wave == 0 {
		return nil
	}
	s := &trialState{
		ID: run.Trial, Wave: run.Wave, Phase: "pause", Element: orNull(run.Element), Foes: run.Foes,
		Seconds: tidy(max(0, float64(run.Until)-w.Tick) / motion.TicksPerSecond),
	}
	if run.Fighting {
		s.Phase = "fighting"
	}
	return s
}

func trialTableOf(table *game.TrialTable) *trialTableState {
	if table == nil {
		return nil
	}
	s := &trialTableState{ID: table.Trial, Top: []trialRankState{}}
	for _, row := range table.Top {
		s.Top = append(s.Top, trialRankOf(row))
	}
	if table.Own.Rank > 0 {
		s.Own = new(trialRankOf(table.Own))
	}
	return s
}

func trialRankOf(row game.TrialRank) trialRankState {
	return trialRankState{row.Rank, row.Name, row.Best.Waves, float64(row.Best.Millis) / 1000, append([]content.EntityID{}, row.Best.Kinds()...)}
}
