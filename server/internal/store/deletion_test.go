package store_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/server/internal/store/storetest"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// wantNoTrace searches every column of every table, and SQLite's files.
func wantNoTrace(t *testing.T, at site, words ...string) {
	t.Helper()
	if file, ok := at.(sqliteFile); ok {
		testutil.Equal(t, storetest.SearchSQLite(t, string(file), words...), nil)
	} else {
		testutil.Equal(t, storetest.SearchPostgres(t, fmt.Sprint(at), words...), nil)
	}
}

func parcel(id, from string, to store.Claim, pet protocol.PetID) store.Letter {
	holds := `{}`
	if pet != "" {
		holds = `{"item":"pet","count":1,"pet":{"id":"` + string(pet) + `","lineage":{"breeder":"Quillon"}}}`
	}
	return store.Letter{ID: protocol.LetterID(id), To: to.Account, Pet: pet, Document: fmt.Appendf(nil,
		`{"id":%q,"subject":"From %s: xyzzy","holds":%s,"from":%[2]q,"text":"xyzzy"}`, id, from, holds)}
}

func TestDeletingLeavesNoTraceAndCostsOthersNothing(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		ctx := t.Context()
		db, leaver, bea, cal := three(t, at)
		must(t, db.Rename(ctx, account(t, db, "ash"), "Vexmoor", "vexmoor"))
		must(t, db.Rename(ctx, account(t, db, "vexmoor"), "Quillon", "quillon"))
		q, b, c := account(t, db, "quillon"), account(t, db, "bea").Person(), account(t, db, "cal").Person()

		own := holding(2, leaver, "own", "unopened")
		own[0].Document = fmt.Appendf(nil, `{"name":"Quillon","mail":[%s]}`, parcel("l1", "bea", leaver, "unopened").Document)
		own[0].Sent = []store.Letter{parcel("l2", "Quillon", cal, "gift")}
		beas := holding(2, bea, "bred", "kept")
		beas[0].Document = fmt.Appendf(nil, `{"ignored":["cal","qUILLON"],"mail":[%s],"pets":[{"id":"bred","lineage":{"breeder":"Vexmoor"}}]}`,
			parcel("l3", "Vexmoor", bea, "kept").Document)
		beas[0].Sent = []store.Letter{parcel("l4", "bea", leaver, "waiting"), parcel("l5", "bea", leaver, "")}
		own[0].History = []game.PetNote{{Event: game.EventMailed, Pet: "gift", Document: []byte(`{"name":"xyzzy"}`)}}
		beas[0].History = []game.PetNote{{Event: game.EventMailed, Pet: "waiting", Document: []byte(`{"lineage":{"breeder":"Quillon"}}`)}}
		wantOutcomes(t, db, []store.Commit{own, beas}, store.Stored, store.Stored)
		saveParty(t, db, store.Party{Leader: q.ID, Members: []store.Person{q.Person(), c, b}})
		must(t, errors.Join(
			db.AddToken(ctx, q, store.TokenHash{1}, store.ForGood), db.Befriend(ctx, q.ID, b.ID, 5), db.SetReset(ctx, q.ID, store.TokenHash{2}, store.ForGood),
			db.SaveLayout(ctx, q.ID, protocol.StoredLayout{Name: "xyzzy", Document: "xyzzy"}, "", ""),
			db.AddDeed(ctx, store.Deed{Actor: b, Action: "mute", Target: q.Person(), Detail: "xyzzy"}),
			db.AddDeed(ctx, store.Deed{Actor: q.Person(), Action: "command", Detail: "xyzzy"}),
			db.AddDeed(ctx, store.Deed{Actor: b, Action: "command", Detail: "/goto quillon, not ashen"})))
		lines := []store.ReportLine{{Speaker: q.Person(), Words: "xyzzy"}, {Speaker: c, Words: "Go away, Quillon!"}, {Speaker: c, Words: "Now."}}
		_, err := db.AddReport(ctx, store.Report{Reporter: b, Reported: q.Person(), Reason: "xyzzy"}, lines)
		must(t, err)
		report, err := db.AddReport(ctx, store.Report{Reporter: b, Reported: c, Reason: "rude to Vexmoor"}, lines)
		must(t, err)

		must(t, at.open(t).DeleteAccount(ctx, q.ID, strings.ToLower))
		wantNoTrace(t, at, "quillon", "vexmoor", "xyzzy")
		wantError(t, db.DeleteAccount(ctx, q.ID, strings.ToLower), store.ErrNotFound)

		// What was on its way to the disk meanwhile brings nothing back.
		beas[0].Revision, beas[0].Sent = 3, []store.Letter{parcel("l6", "bea", leaver, "late"), parcel("l7", "bea", leaver, "")}
		wantOutcomes(t, db, []store.Commit{revision(3, leaver), revision(2, cal, leaver), beas}, store.Deserted, store.Deserted, store.Stored)
		must(t, db.AddDeed(ctx, store.Deed{Actor: b, Action: "kick", Target: q.Person(), Detail: "xyzzy"}))
		wantNoTrace(t, at, "quillon", "vexmoor", "xyzzy")

		pets := func(of store.Claim) (held []protocol.PetID) {
			letters, err := db.LettersTo(ctx, of.Account)
			must(t, err)
			for _, letter := range letters {
				testutil.Contains(t, string(letter.Document), `"id":"`+string(letter.Pet))
				held = append(held, letter.Pet)
			}
			return held
		}
		testutil.Equal(t, pets(bea), []protocol.PetID{"unopened", "waiting", "late"})
		testutil.Equal(t, pets(cal), []protocol.PetID{"gift"})
		save, err := db.Character(ctx, b.ID)
		must(t, err)
		for _, kept := range []string{`"ignored":["cal"]`, `"id":"kept"`, `"id":"bred"`} {
			testutil.Contains(t, string(save.Document), kept)
		}
		party, err := db.PartyOf(ctx, b.ID)
		must(t, err)
		testutil.Equal(t, party, store.Party{ID: party.ID, Revision: 2, Leader: c.ID, Members: []store.Person{c, b}})
		lines, err = db.ReportLines(ctx, report)
		must(t, err)
		testutil.Equal(t, lines[0].Words+lines[1].Words, "Go away, a former player!Now.")
	})
}

func TestADeletedAccountsNameIsFreeButNotItsNumber(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		db, ash, _, cal := three(t, at)
		saveParty(t, db, store.Party{Leader: ash.Account, Members: []store.Person{{ID: ash.Account}, {ID: cal.Account}}})
		must(t, db.DeleteAccount(t.Context(), cal.Account, strings.ToLower))
		wantParty(t, db, store.Person{ID: ash.Account}, store.Party{})
		again := claim(t, db, addPlayer(t, db, "cal"))
		testutil.Equal(t, again.Account, cal.Account+1)
		letter := revision(2, again)
		letter[0].Sent = []store.Letter{parcel("new", "cal", ash, "")}
		wantOutcomes(t, db, []store.Commit{letter}, store.Stored)
		wantLetters(t, db, ash, string(letter[0].Sent[0].Document))

		must(t, db.DropDepartures(t.Context(), time.Now().Add(time.Minute)))
		left, err := db.Departures(t.Context())
		must(t, err)
		testutil.Equal(t, len(left), 0)
	})
}

func TestOfTwoAdminsWhoAreDeletedAtOnceOneStays(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		dbs := twoProcesses(t, at)
		admins := addPeople(t, dbs[0], 2)
		for _, admin := range admins {
			must(t, dbs[0].SetRole(t.Context(), admin.ID, protocol.RoleAdmin))
		}
		testutil.Equal(t, race(t, 2, store.ErrLastAdmin, func(i int) error { return dbs[i].DeleteAccount(t.Context(), admins[i].ID, strings.ToLower) }), 1)
	})
}

func TestParcelsThatRaceADeletionAllComeBack(t *testing.T) {
	eachStore(t, func(t *testing.T, at site) {
		const parcels = 20
		db, leaver, bea, _ := three(t, at)
		other := at.open(t)
		race(t, 2, nil, func(i int) (err error) {
			if i == 0 {
				return other.DeleteAccount(t.Context(), leaver.Account, strings.ToLower)
			}
			for n := int64(0); n < parcels && err == nil; n++ {
				commit := revision(2+n, bea)
				commit[0].Sent = []store.Letter{parcel(fmt.Sprint(n), "bea", leaver, protocol.PetID(fmt.Sprint("pet", n)))}
				_, err = db.WriteCommits(t.Context(), []store.Commit{commit})
			}
			return err
		})
		letters, err := db.LettersTo(t.Context(), bea.Account)
		must(t, err)
		testutil.Equal(t, len(letters), parcels)
	})
}
