package leaving

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// everything is a page that has a whole list.
var everything = store.Page{Limit: math.MaxInt32}

// data is the file that a player is given.
type data struct {
	Exported time.Time   `json:"exported"`
	Account  accountData `json:"account"`
	// Character holds the pets, the bag, the mail and the best runs of trials.
	Character      json.RawMessage   `json:"character"`
	Layouts        []layoutData      `json:"layouts"`
	Friends        []string          `json:"friends"`
	Party          *partyData        `json:"party"`
	WaitingLetters []json.RawMessage `json:"waitingLetters"`
	PetHistory     []historyData     `json:"petHistory"`
	Reports        []reportData      `json:"reports"`
	Sanctions      []deedData        `json:"sanctions"`
	// Changes is all else that has been done to the account, and Deeds what its player has done as a builder or an admin.
	Changes []deedData `json:"accountChanges"`
	Deeds   []deedData `json:"staffActions"`
}

type accountData struct {
	Name        string        `json:"name"`
	FormerNames []string      `json:"formerNames"`
	Role        protocol.Role `json:"role"`
	Created     time.Time     `json:"created"`
	LastLogin   time.Time     `json:"lastLogin,omitzero"`
	Banned      bool          `json:"banned"`
	BanReason   string        `json:"banReason,omitempty"`
	BannedUntil time.Time     `json:"bannedUntil,omitzero"`
	MutedUntil  time.Time     `json:"mutedUntil,omitzero"`
}

type layoutData struct {
	YAML string `json:"yaml"`
}

type partyData struct {
	Leader  string   `json:"leader"`
	Members []string `json:"members"`
}

type historyData struct {
	At    time.Time       `json:"at"`
	Event game.PetEvent   `json:"event"`
	With  string          `json:"with,omitempty"`
	Pet   json.RawMessage `json:"pet"`
}

// reportData is a report that the player has made, without what admins have made of it.
type reportData struct {
	At     time.Time  `json:"at"`
	About  string     `json:"about"`
	Reason string     `json:"reason"`
	Lines  []lineData `json:"lines"`
}

type lineData struct {
	At      time.Time     `json:"at"`
	Channel store.Channel `json:"channel"`
	From    string        `json:"from"`
	To      string        `json:"to,omitempty"`
	Text    string        `json:"text"`
}

// deedData leaves out the other person, of whom the player may never have been told.
type deedData struct {
	At     time.Time    `json:"at"`
	Action store.Action `json:"action"`
	Detail string       `json:"detail,omitempty"`
}

// Export returns all that is stored about an account as a JSON file, for its player or an admin.
func (s *Service) Export(ctx context.Context, by store.Person, a store.Account) ([]byte, error) {
	d := data{Exported: time.Now().UTC().Truncate(time.Second)}
	for _, add := range []func(context.Context, store.Store, store.Account) error{d.addAccount, d.addBelongings, d.addCompany, d.addHistory, d.addReports, d.addDeeds} {
		if err := add(ctx, s.store, a); err != nil {
			return nil, fmt.Errorf("reading the data of account %d: %w", a.ID, err)
		}
	}
	var file bytes.Buffer
	encoder := json.NewEncoder(&file)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(d); err != nil {
		return nil, err
	}
	s.audit.Record(ctx, store.Deed{Actor: by, Action: audit.Export, Target: a.Person(), Detail: "all of the account's data"})
	return file.Bytes(), nil
}

func (d *data) addAccount(ctx context.Context, db store.Store, a store.Account) error {
	former, err := db.FormerNamesOf(ctx, a.ID)
	d.Account = accountData{
		Name: a.Name, FormerNames: each(former, func(f store.FormerName) string { return f.Name }), Role: a.Role,
		Created: a.Created.UTC(), LastLogin: a.LastLogin.UTC(),
		Banned: a.Banned, BanReason: a.BanReason, BannedUntil: a.BannedUntil.UTC(), MutedUntil: a.MutedUntil.UTC(),
	}
	return err
}

func (d *data) addBelongings(ctx context.Context, db store.Store, a store.Account) error {
	// A letter that arrives between the two reads is then in both, and never in neither.
	letters, err := db.LettersTo(ctx, a.ID)
	if err != nil {
		return err
	}
	d.WaitingLetters = each(letters, func(l store.Letter) json.RawMessage { return embedded(l.Document) })
	if save, err := db.Character(ctx, a.ID); err == nil {
		d.Character = embedded(save.Document)
	} else if !errors.Is(err, store.ErrNotFound) {
		return err
	}
	layouts, err := db.Layouts(ctx, a.ID)
	d.Layouts = each(layouts, func(l protocol.StoredLayout) layoutData { return layoutData{l.Document} })
	return err
}

func (d *data) addCompany(ctx context.Context, db store.Store, a store.Account) error {
	nameOf := func(p store.Person) string { return p.Name }
	friends, err := db.FriendsOf(ctx, a.ID)
	if err != nil {
		return err
	}
	d.Friends = each(friends, nameOf)
	party, err := db.PartyOf(ctx, a.ID)
	if i := slices.IndexFunc(party.Members, func(p store.Person) bool { return p.ID == party.Leader }); i >= 0 {
		d.Party = &partyData{Leader: party.Members[i].Name, Members: each(party.Members, nameOf)}
	}
	return err
}

func (d *data) addHistory(ctx context.Context, db store.Store, a store.Account) error {
	lines, err := db.PetHistory(ctx, store.HistoryQuery{Page: everything, Account: a.ID})
	d.PetHistory = each(lines, func(l store.HistoryLine) historyData {
		return historyData{l.At.UTC(), l.Event, l.Other.Name, embedded(l.Document)}
	})
	return err
}

func (d *data) addReports(ctx context.Context, db store.Store, a store.Account) error {
	reports, err := db.Reports(ctx, store.ReportQuery{Page: everything, Reporter: a.ID})
	d.Reports = []reportData{}
	for _, r := range reports {
		lines, err := db.ReportLines(ctx, r.ID)
		if err != nil {
			return err
		}
		d.Reports = append(d.Reports, reportData{r.At.UTC(), r.Reported.Name, r.Reason, each(lines, func(l store.ReportLine) lineData {
			return lineData{l.At.UTC(), l.Channel, l.Speaker.Name, l.Addressee.Name, l.Words}
		})})
	}
	return err
}

func (d *data) addDeeds(ctx context.Context, db store.Store, a store.Account) error {
	about, err := db.Deeds(ctx, store.DeedQuery{Page: everything, Target: a.ID})
	if err != nil {
		return err
	}
	d.Sanctions, d.Changes = []deedData{}, []deedData{}
	for _, deed := range about {
		entry := deedData{deed.At.UTC(), deed.Action, deed.Detail}
		switch deed.Action {
		case audit.Kick, audit.Ban, audit.Unban, audit.Mute, audit.Unmute:
			d.Sanctions = append(d.Sanctions, entry)
		case audit.SetRole, audit.Rename, audit.Gift, audit.Password, audit.RestorePet, audit.Import, audit.Export, audit.Add:
			d.Changes = append(d.Changes, entry)
		default:
			// The rest, such as the handling of a report, would tell of other people.
		}
	}
	by, err := db.Deeds(ctx, store.DeedQuery{Page: everything, Actor: a.ID})
	by = slices.DeleteFunc(by, func(deed store.Deed) bool { return deed.Target.ID == a.ID })
	d.Deeds = each(by, func(deed store.Deed) deedData {
		if deed.Target.ID != 0 {
			deed.Detail = "" // it is about somebody else
		}
		return deedData{deed.At.UTC(), deed.Action, deed.Detail}
	})
	return err
}

// embedded returns a stored document as a part of the file. A damaged one becomes text.
func embedded(document []byte) json.RawMessage {
	if !json.Valid(document) {
		document, _ = json.Marshal(string(document)) // text always can be
	}
	return document
}

// each never returns nil, so that an empty list is written as one.
func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, value := range list {
		converted[i] = convert(value)
	}
	return converted
}
