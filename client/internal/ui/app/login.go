package app

import (
	"cmp"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/wildbond/wildbond/client/internal/prefs"
	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/wardrobe"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

// localServer is where wildbond-server listens unless it is told otherwise.
const localServer = "127.0.0.1:8080"

const noClass = "Choose a class first."

type logInMode uint8

const (
	returning     logInMode = iota // an account that exists
	registering                    // a new account and its character
	choosingClass                  // an account that has no character yet
)

// logIn is the screen before the world. form.go draws it.
type logIn struct {
	*app
	mode                    logInMode
	address, name, password kit.Field
	// class is empty until the player has chosen one.
	class   formula.Class
	picker  wardrobe.Picker
	staysIn bool
	// dressing is set while the appearance is chosen in the form's place.
	dressing bool
	scroll   kit.Scroll
	// focus is the control to give the keyboard to in the next frame.
	focus string

	// previewed is the text that preview was started for; preview is nil if it is no address.
	previewed string
	preview   *preview
	// resumes is set until a remembered log-in has been tried or the player takes over.
	resumes bool

	// attempt is the log-in under way, if any, and outcome how the last one stands.
	attempt *replica.Client
	outcome replica.Session
	problem string
	// queue is the attempt's last known place. It stays up while the world loads.
	queue protocol.Queued
}

func newLogIn(a *app, server string, resumes bool, problem error) *logIn {
	l := &logIn{app: a, staysIn: true, problem: sentence(problem), focus: "name"}
	l.address = kit.Field{Placeholder: "example.org:8080", Limit: 300}
	l.name, l.password = kit.Field{Limit: 64}, kit.Field{Limit: 1024, Masked: true}
	l.address.SetText(cmp.Or(server, a.prefs.Server, localServer))
	l.followAddress()
	if l.name.Text() == "" {
		l.mode = registering
	} else {
		l.focus = "password"
	}
	l.resumes = resumes
	return l
}

func (l *logIn) update(c kit.Canvas) screen {
	if !c.HasFocus("server") {
		l.followAddress()
	}
	if catalog := l.preview.result().catalog; catalog != nil {
		l.brand.follow(catalog, "")
	} else if !l.awaitsWorld() {
		l.brand.entitle("")
	}
	if l.resumes && l.preview.result().catalog != nil {
		if l.resumes = false; l.token() != "" && l.attempt == nil {
			l.submit()
		}
	}
	if c.Struck("Escape") {
		l.cancel()
	}
	if l.attempt != nil && l.queue.Place > 0 {
		l.drawQueue(c)
	} else {
		l.drawForm(c)
	}
	if l.attempt == nil {
		return l
	}
	switch l.outcome = l.attempt.Session(); l.outcome.Phase {
	case replica.Connecting:
		l.queue = cmp.Or(l.outcome.Queue, l.queue)
	case replica.Ended:
		l.attempt = nil
		l.refused()
	default:
		c.Blur()
		return l.enter()
	}
	return l
}

// followAddress previews the server in the address field, and recalls who last played there.
func (l *logIn) followAddress() {
	if l.address.Text() == l.previewed || l.attempt != nil {
		return
	}
	if l.preview != nil {
		l.preview.stop()
	}
	if l.previewed != "" {
		l.problem = ""
	}
	l.previewed, l.preview, l.resumes = l.address.Text(), nil, false
	server, err := replica.ParseAddress(l.previewed)
	if err != nil {
		l.problem = sentence(err)
		return
	}
	l.preview = startPreview(server)
	l.artServer.Store(&server)
	if l.name.Text() == "" {
		l.name.SetText(l.prefs.Logins[server.String()].Name)
	}
}

// token returns the remembered log-in, if the form asks for nothing else. An
// admin code can only go with a password.
func (l *logIn) token() string {
	if l.preview == nil || l.mode == registering || l.password.Text() != "" || adminCodeIn(l.previewed) != "" {
		return ""
	}
	if login := l.prefs.Logins[l.preview.server.String()]; strings.EqualFold(login.Name, l.typedName()) {
		return login.Token
	}
	return ""
}

func (l *logIn) typedName() string { return strings.TrimSpace(l.name.Text()) }

func (l *logIn) submit() {
	if l.attempt != nil {
		return
	}
	l.followAddress()
	credentials := replica.Credentials{
		Token: l.token(), Name: l.typedName(), Password: l.password.Text(),
		Register: l.mode == registering, AdminCode: adminCodeIn(l.previewed),
	}
	if l.mode != returning {
		credentials.Class, credentials.Appearance = l.class, l.picker.Chosen
	}
	if l.mode == choosingClass && l.outcome.Token != "" {
		credentials.Token = l.outcome.Token // the admin code, if any, is spent already
	}
	switch {
	case l.preview == nil:
		_, err := replica.ParseAddress(l.address.Text())
		l.problem, l.focus = sentence(err), "server"
	case credentials.Name == "":
		l.problem, l.focus = "Type a name.", "name"
	case credentials.Password == "" && credentials.Token == "":
		l.problem, l.focus = "Type a password.", "password"
	case l.mode != returning && l.class == "":
		l.problem, l.focus = noClass, l.classTile()
	default:
		l.problem, l.resumes, l.queue = "", false, protocol.Queued{}
		l.attempt = replica.Connect(l.preview.server, credentials)
	}
}

// classTile names the control of the chosen class, or else of the first.
func (l *logIn) classTile() string {
	return "class." + string(cmp.Or(l.class, formula.PlayerClasses()[0]))
}

func (l *logIn) cancel() {
	if l.attempt != nil {
		go l.attempt.Close()
		l.attempt = nil
		if l.queue.Place > 0 && l.mode != choosingClass {
			l.focus = "password"
		}
	}
}

// refused says why, and puts the keyboard where the player can mend it.
func (l *logIn) refused() {
	l.problem = l.outcome.Problem
	switch l.outcome.Cause {
	case replica.CauseNeedsCharacter:
		l.mode, l.problem, l.focus = choosingClass, "", l.classTile()
	case replica.CauseLost:
		// The account exists by now, so registering again would find its name taken.
		if l.outcome.Name != "" {
			l.mode = returning
		}
	case protocol.CauseBadToken:
		l.mode, l.focus = returning, "password"
		l.problem = strings.TrimSpace(l.problem + " " + sentence(l.forgetToken(l.preview.server)))
	case protocol.CauseInvalid:
		// The host may have taken a colour or a hairstyle away since the form was filled in.
		if l.mode != returning {
			l.preview.refresh()
		}
	case protocol.CauseWrongPassword:
		l.focus = "password"
		l.password.SelectAll()
	case protocol.CauseUnknownName, protocol.CauseNameTaken:
		l.focus = "name"
		l.name.SelectAll()
	}
}

func (l *logIn) enter() screen {
	l.preview.stop()
	forgetAdminLink()
	server, login := l.preview.server, prefs.Login{Name: l.outcome.Name}
	if l.staysIn {
		login.Token = l.outcome.Token
	}
	w := newWorld(l.app, l.attempt, server)
	w.complain(l.remember(func(p *prefs.Prefs) { p.Server, p.Logins[server.String()] = server.String(), login }))
	return w
}

func (l *logIn) drawScene(dst *ebiten.Image) {
	if l.awaitsWorld() {
		dst.Fill(kit.Night)
	} else {
		l.drawBackdrop(dst)
	}
}

func (l *logIn) played() *replica.Snapshot { return nil }

func (l *logIn) report(s *probe.State) {
	s.Screen, s.Phase, s.Cause = probe.LogIn, l.outcome.Phase, l.outcome.Cause
}
