package bot

import (
	"encoding/json"
	"testing"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/game"
)

func TestTheStateGivesATrialsWaveAndTable(t *testing.T) {
	w := &replica.Snapshot{Tick: 20}
	w.Trial.Run = game.TrialRun{Trial: "six", Wave: 2, Foes: 3, Fighting: true, Until: 50, Element: "fire"}
	table := game.TrialTable{Trial: "six"}
	table.Append("Ash", game.TrialBest{Waves: 4, Millis: 1500, Pets: "goat fox"})
	text, err := json.Marshal(state{Trial: trialOf(w), TrialTable: trialTableOf(&table)})
	testutil.Must(t, err)
	testutil.Contains(t, string(text), `"trial":{"id":"six","wave":2,"phase":"fighting","seconds":1.5,"element":"fire","foes":3}`,
		`"trialTable":{"id":"six","top":[{"rank":1,"name":"Ash","waves":4,"seconds":1.5,"pets":["goat","fox"]}],"own":null}`)
}
