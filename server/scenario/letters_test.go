package scenario_test

import (
	"math"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
)

// post types a line that sends a letter, and waits for the letter to arrive.
func post(g *simtest.Game, from *simtest.Player, line string) {
	from.Type("%s", line)
	g.Wait(200 * time.Millisecond)
}

// unsent holds that a message is refused in the words of a notice, and costs nothing.
func unsent(t *testing.T, p *simtest.Player, m protocol.Message, why *notice.Notice) {
	t.Helper()
	before := p.Saved()
	p.RefusedMessage(m, why.Text())
	testutil.Equal(t, p.Saved(), before)
	if _, fromWindow := m.(*game.SendLetter); fromWindow {
		want(t, "the window's answer", p.LetterRefusal, why.Text())
	}
}

func openStore(t *testing.T) store.Store {
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "wildbond.db"))
	testutil.Must(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

func TestALetterReachesAnotherMapWithAllThatItHolds(t *testing.T) {
	g, ash, wren := withWren(t, armoury, market)
	wren.Type("/goto cave_mouth")
	for _, line := range []string{"/load mob m", "/set gold 9000", "/craft axe", "/load item ember_charm", "/load item fish 120"} {
		ash.Type("%s", line)
	}
	axe, charm, gold := ash.Bag[0], ash.Bag[1], ash.Status.Gold
	g.Skip(g.Now().Truncate(time.Second).Add(time.Second).Sub(g.Now()))
	sent := g.Now().Unix()
	ash.Do(&game.SendLetter{To: " wREN ", Text: "For you, {key:window.mail} <b>%s</b>", Gold: 40, From: ash.Slot(0), Count: 1})
	want(t, "answers", ash.LetterAnswers, 1)
	post(g, ash, "/mail item Wren ember charm")
	post(g, ash, `/mail item Wren "Smoked Fish" 110`)

	want(t, "lines on arrival", wren.Heard(notice.LetterArrived("Ash").Text()), 3)
	first := wren.Mail[0]
	testutil.Equal(t, first, protocol.Letter{
		ID: first.ID, Subject: "From Ash: 40 gold; “" + first.Text + "”", Holds: axe,
		From: "Ash", Text: "For you, {key:window.mail} <b>%s</b>", Gold: 40, Sent: sent, Unread: true,
	})
	wren.Type("/mail take all")
	want(t, "the text, shown as the letter goes", wren.Heard(first.Text), 1)
	testutil.Equal(t, wren.Bag[:2], []protocol.Stack{axe, charm})
	testutil.Equal(t, []int{wren.Count("fish"), ash.Count("fish"), len(wren.Mail), int(wren.Status.Gold), int(gold - ash.Status.Gold)}, []int{110, 10, 0, 40, 40})
}

func TestLettersWaitThroughACrashAndAreThereForTheFirstCommand(t *testing.T) {
	g, ash := newGame(t)
	bea := g.Register("Bea", formula.Mage, protocol.RolePlayer)
	ash.Type("/set gold 10")
	ash.Type("/mail gold bea 7")
	ash.Type("/mail send bea See you soon")
	g.Crash()
	bea.Connect()
	bea.Do(say("/mail take 1"))
	want(t, "lines at log-in", bea.Heard(notice.UnreadLetters(2).Text()), 1)
	want(t, "gold", bea.Status.Gold+100*ash.Status.Gold, 307)

	bea.Forget()
	bea.Relog()
	want(t, "reminders", bea.Heard(notice.UnreadLetters(1).Text()), 1)
	bea.Type("/mail")
	want(t, "the whole text in the list", bea.Heard("1. From Ash: “See you soon”"), 1)
	bea.Forget()
	bea.Relog()
	want(t, "lines once it is read", len(bea.Lines), 0)
	want(t, "letters", len(bea.Mail), 1)
}

func TestAWindowKeepsALettersTextUntilItIsRemoved(t *testing.T) {
	g, ash, wren := withWren(t)
	ash.Type("/set gold 10")
	ash.Do(&game.SendLetter{To: "Wren", Text: "With thanks", Gold: 4})
	post(g, ash, "/mail gold Wren 1")
	post(g, ash, "/mail send Wren Later")
	id := wren.Mail[0].ID
	unsent(t, wren, &game.RemoveLetter{Letter: id}, notice.LetterNotEmpty)
	wren.Do(&protocol.TakeMail{KeepText: true})
	unsent(t, wren, &protocol.TakeMail{Letter: id, KeepText: true}, notice.NothingToTake)
	unsent(t, wren, say("/mail remove all"), notice.NothingToRemove)
	want(t, "the subject", wren.Mail[0].Subject, "From Ash: “With thanks”")

	wren.Do(&game.ReadLetter{Letter: id})
	wren.Type("/mail remove all")
	unsent(t, wren, &game.RemoveLetter{Letter: id}, notice.LetterGone)
	want(t, "what is left", len(wren.Mail) == 1 && wren.Mail[0].Text == "Later" && wren.Status.Gold == 5, true)
}

func TestABadLetterIsRefusedWithNothingSpent(t *testing.T) {
	g, ash, wren := withWren(t, files{"world.yaml": "mail: {postage: 2}", "items/seal.yaml": "{name: Seal, type: quest}"})
	for _, line := range []string{"/set gold 10", "/load item fish 3", "/load item seal"} {
		ash.Type("%s", line)
	}
	for line, why := range map[string]*notice.Notice{
		"/mail send Nobody hello":              notice.NoSuchRecipient("Nobody"),
		"/mail gold ASH 1":                     notice.LetterToSelf,
		"/mail gold Wren 0":                    notice.BadLetterGold("0"),
		"/mail gold Wren -5":                   notice.BadLetterGold("-5"),
		"/mail gold Wren 99999999999999999999": notice.BadLetterGold("99999999999999999999"),
		"/mail gold Wren 11":                   notice.NotEnoughGold(11, 10),
		"/mail gold Wren 9":                    notice.PostageTooDear(2, 1),
		"/mail item Wren fish 4":               notice.BadCount(3, 4),
		"/mail item Wren fish 0":               notice.BadCount(3, 0),
		"/mail item Wren fish 9999999999":      notice.CountTooLarge("9999999999"),
		"/mail item Wren sword":                notice.NotInBag("sword"),
		"/mail item Wren seal":                 notice.QuestItemStays("Seal"),
	} {
		unsent(t, ash, say(line), why)
	}
	ash.Refused("/mail send Wren", "Usage")
	fish := ash.Slot(0)
	for m, why := range map[game.SendLetter]*notice.Notice{
		{Text: "hello"}:                                                               notice.NoRecipient,
		{To: "Nobody", Text: "hello"}:                                                 notice.NoSuchRecipient("Nobody"),
		{To: "Wren", Text: "  "}:                                                      notice.EmptyLetter,
		{To: "Wren", Text: "a\nb"}:                                                    notice.LineUnprintable,
		{To: "Wren", Text: strings.Repeat("é", game.MaxChat+1)}:                       notice.LineTooLong(game.MaxChat),
		{To: "Wren", Gold: -1}:                                                        notice.BadLetterGold("-1"),
		{To: "Wren", Gold: math.MaxInt64}:                                             notice.NotEnoughGold(math.MaxInt64, 10),
		{To: "Wren", From: fish, Count: -1}:                                           notice.BadCount(3, -1),
		{To: "Wren", Text: "hello", Count: 1}:                                         notice.ItemGone,
		{To: "Wren", From: protocol.SlotRef{Slot: 1, Item: "fish"}, Count: 1}:         notice.ItemGone,
		{To: "Wren", From: protocol.SlotRef{Item: "sword", Worn: "weapon"}, Count: 1}: notice.TakeOffFirst(notice.Goods{Name: "Sword"}),
	} {
		unsent(t, ash, &m, why)
	}
	post(g, ash, "/mail gold Wren 8")
	want(t, "letters, and the gold left after postage", len(wren.Mail) == 1 && ash.Status.Gold == 0, true)
}

func TestMutesIgnoringAndTheRateLimitCoverLetters(t *testing.T) {
	g, ash, wren := withWren(t, files{"world.yaml": "mail: {lettersPerMinute: 3}"})
	ash.Type("/set gold 10")
	wren.Type("/ignore ash")
	unsent(t, ash, say("/mail gold Wren 1"), notice.MailboxClosed("Wren"))
	wren.LogOut()
	unsent(t, ash, say("/mail send Wren hello"), notice.MailboxClosed("Wren"))
	wren.LogIn()
	wren.Type("/ignore ash")

	ash.Mute(time.Minute)
	unsent(t, ash, say("/mail send Wren hello"), notice.MutedFor(1))
	unsent(t, ash, &game.SendLetter{To: "Wren", Text: "hello", Gold: 1}, notice.MutedFor(1))
	unsent(t, ash, say("/mail gold Wren 1"), notice.MutedFor(1))
	g.Skip(time.Minute)
	for range 3 {
		ash.Type("/mail gold Wren 1")
	}
	ash.Relog()
	unsent(t, ash, say("/mail gold Wren 1"), notice.TooManyLetters(20))
	g.Skip(20 * time.Second)
	post(g, ash, "/mail gold Wren 1")
	want(t, "letters", len(wren.Mail), 4)
}

func TestAFullMailboxRefusesAndStillTakesATamedPet(t *testing.T) {
	g, ash, wren := withWren(t, simtest.Sure, files{"world.yaml": "player: {mailLetters: 2, bagSlots: 0}"})
	wren.LogOut()
	ash.Type("/set gold 10")
	ash.Do(say("/mail gold Wren 1"), say("/mail gold Wren 1"), say("/mail gold Wren 1"))
	want(t, "refusals of three at once", ash.Reported("mailboxClosed"), 1)
	unsent(t, ash, say("/mail gold Wren 1"), notice.MailboxClosed("Wren"))
	wren.LogIn()
	unsent(t, ash, say("/mail gold Wren 1"), notice.MailboxClosed("Wren"))

	wren.Load("fox")
	wren.Tame()
	want(t, "pets in the mail", wren.Reported("tamedToMail"), 1)
	wren.Type("/mail take all")
	post(g, ash, "/mail gold Wren 1")
	unsent(t, ash, say("/mail gold Wren 1"), notice.MailboxClosed("Wren"))
}

func TestTwoSendersWhoRaceForTheLastPlaceLoseNothing(t *testing.T) {
	g, ash, wren := withWren(t, files{"world.yaml": "player: {mailLetters: 1}"})
	moss := g.Join("Moss")
	ash.Type("/set gold 5")
	wren.Type("/set gold 5")
	ash.Queue(say("/mail gold Moss 5"))
	wren.Queue(say("/mail gold Moss 5"))
	g.Wait(time.Second)
	moss.Type("/mail take all")
	want(t, "gold", ash.Status.Gold+wren.Status.Gold+moss.Status.Gold, 10)
}

func TestWhatDoesNotFitWaitsInItsLetter(t *testing.T) {
	g, ash, wren := withWren(t, files{"world.yaml": "player: {bagSlots: 2, stackSize: 10}"})
	ash.Type("/load item fish 20")
	wren.Type("/load item honey")
	post(g, ash, "/mail item Wren fish 20")
	wren.Type("/mail take 1")
	want(t, "taken and left", [2]int{wren.Count("fish"), int(wren.Mail[0].Holds.Count)}, [2]int{10, 10})
	unsent(t, wren, say("/mail take 1"), notice.BagFull)
}

func TestGoldPastTheCeilingStaysInItsLetter(t *testing.T) {
	db := openStore(t)
	g := simtest.Start(t, simtest.Options{Catalog: simtest.Catalog(t), Seeds: simtest.Seeds(1), Store: db, Unchecked: true})
	ash, wren := g.Join("Ash"), g.Register("Wren", formula.Mage, protocol.RolePlayer)
	elsewhere(t, db, "wren", func(w *store.Write) {
		w.Document = []byte(strings.Replace(string(w.Document), `"gold":0`, `"gold":9007199254740990`, 1))
	})
	wren.LogIn()
	ash.Type("/set gold 5")
	post(g, ash, "/mail gold Wren 3")
	post(g, ash, "/mail gold Wren 2")
	wren.Do(say("/mail take all"))
	want(t, "the purse and the letter", [2]int64{wren.Status.Gold, wren.Mail[0].Gold}, [2]int64{1 << 53, 3})
	unsent(t, wren, say("/mail take all"), notice.PurseFull)
}

// elsewhere commits a change to a character as another machine would.
func elsewhere(t *testing.T, db store.Store, key string, change func(*store.Write)) {
	account, err := db.Account(t.Context(), key)
	testutil.Must(t, err)
	claim, save, err := db.Claim(t.Context(), account.ID, "elsewhere")
	testutil.Must(t, err)
	w := store.Write{Claim: claim, Revision: save.Revision + 1, Document: save.Document}
	change(&w)
	_, err = db.WriteCommits(t.Context(), []store.Commit{{w}})
	testutil.Must(t, err)
}

func TestALetterWithNoWakeUpArrivesAndADamagedOneIsKept(t *testing.T) {
	db := openStore(t)
	g := simtest.Start(t, simtest.Options{Catalog: simtest.Catalog(t), Seeds: simtest.Seeds(1), Store: db})
	ash := g.Join("Ash")
	g.Register("Bea", formula.Mage, protocol.RolePlayer)
	to, err := db.Account(t.Context(), "ash")
	testutil.Must(t, err)
	elsewhere(t, db, "bea", func(w *store.Write) {
		w.Sent = []store.Letter{
			{ID: "x", To: to.ID, Document: []byte(`{"id":"x","from":"Bea","gold":-1}`)}, {ID: "y", To: to.ID, Document: []byte(`{"id":"y","from":"Bea","gold":3}`)},
		}
	})
	g.Wait(35 * time.Second)
	left, err := db.LettersTo(t.Context(), to.ID)
	testutil.Must(t, err)
	testutil.Equal(t, []int{len(ash.Mail), ash.Reported("letterUnusable"), len(left)}, []int{1, 1, 1})
}

func TestALetterArrivesOnceWhateverBecomesOfTheWrites(t *testing.T) {
	for name, trouble := range map[string]func(*simtest.Game, bool){
		"a stall":      (*simtest.Game).StallStore,
		"a full disk":  func(g *simtest.Game, on bool) { g.FailWrites(map[bool]simtest.Failure{true: simtest.DiskFull}[on]) },
		"lost answers": func(g *simtest.Game, on bool) { g.FailWrites(map[bool]simtest.Failure{true: simtest.AnswerLost}[on]) },
	} {
		for start := range 4 {
			for _, crash := range []bool{false, true} {
				g := simtest.Start(t, simtest.Options{Catalog: simtest.Catalog(t), Seeds: simtest.Seeds(1), Store: openStore(t)})
				ash, wren := g.Join("Ash"), g.Join("Wren")
				ash.Type("/load item ember_charm")
				ash.Queue(say("/mail item Wren ember_charm"))
				for range start {
					g.Step()
				}
				trouble(g, true)
				g.Wait(22 * time.Second) // two sweeps
				told := ash.Heard("is sent") > 0
				if trouble(g, false); crash {
					g.Crash()
				}
				g.Wait(time.Second)
				if kept, arrived := ash.Count("ember_charm"), len(wren.Mail); kept+arrived != 1 || arrived == 0 && (told || !crash) {
					t.Errorf("%s from tick %d, crash %t: %d kept and %d arrived; told %t", name, start, crash, kept, arrived, told)
				}
			}
		}
	}
}

func TestALetterArrivesOnceOnEachTickOfALogOutALogInAndAPortal(t *testing.T) {
	for name, move := range map[string]func(*simtest.Player){
		"log-out": (*simtest.Player).LogOut,
		"relog":   (*simtest.Player).Relog,
		"portal":  func(p *simtest.Player) { p.Queue(say("/goto cave_mouth")) },
	} {
		for ticks := range 4 {
			g, ash, wren := withWren(t)
			ash.Type("/load item ember_charm")
			ash.Queue(say("/mail item Wren ember_charm"))
			for range ticks {
				g.Step()
			}
			move(wren)
			if g.Wait(time.Second); !wren.Online() {
				wren.LogIn()
				g.Step()
			}
			want(t, name+": letters", len(wren.Mail), 1)
		}
	}
}

func TestNoLetterIsSentWhileSavesAreOverdue(t *testing.T) {
	g, ash, _ := withWren(t)
	g.StallStore(true)
	ash.Type("/mail send Wren one")
	g.Wait(2 * time.Second)
	want(t, "lines before it is stored", len(ash.Lines), 0)
	unsent(t, ash, say("/mail send Wren two"), notice.LettersDelayed)
}
