package e2e

import (
	"bufio"
	"encoding/json"
	"io"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// output is a line that the bot prints. It is declared apart from the bot's own
// types, so that a renamed key fails here.
type output struct {
	Type, Text string
	Player     struct {
		Name, Class, Map                   string
		Level, Gold, TamingLevel, TamingXP int
		X, Y, Z                            float64
	}
	Target *struct {
		Entity     string
		HP, MaxHP  int
		TameChance *float64
	}
	Pets        []struct{ ID, Name, Species, Status string }
	ActivePetID string
	Nearby      []neighbour
	raw         string
}

type neighbour struct {
	Entity, Name, Owner string
	X, Y, Z             float64
}

func (o output) petsOf(owner string) (pets []neighbour) {
	for _, n := range o.Nearby {
		if n.Owner == owner {
			pets = append(pets, n)
		}
	}
	return pets
}

// script is a running wildbond-bot, whose input stays open.
type script struct {
	t        *testing.T
	cmd      *exec.Cmd
	stdin    io.WriteCloser
	stdout   *bufio.Scanner
	stderr   strings.Builder
	messages []string
}

func startBot(t *testing.T, address, name string, args ...string) *script {
	s := &script{t: t}
	s.cmd = program(t, "wildbond-bot", append([]string{"run", "--server", address, "--name", name, "--password", password}, args...)...)
	s.cmd.Stderr = &s.stderr
	stdout, err := s.cmd.StdoutPipe()
	must(t, err)
	s.stdout = bufio.NewScanner(stdout)
	s.stdin, err = s.cmd.StdinPipe()
	must(t, err)
	must(t, s.cmd.Start())
	t.Cleanup(func() { _ = s.cmd.Wait() }) // the end of the test kills it, unless it has been waited for
	return s
}

func (s *script) write(lines ...string) *script {
	for _, line := range lines {
		_, _ = io.WriteString(s.stdin, line+"\n") // a bot that has exited is reported by read's callers
	}
	return s
}

func (s *script) read() (line output, ok bool) {
	s.t.Helper()
	if !s.stdout.Scan() {
		return line, false
	}
	must(s.t, json.Unmarshal(s.stdout.Bytes(), &line))
	line.raw = s.stdout.Text()
	if line.Type == "message" {
		s.messages = append(s.messages, line.Text)
	}
	return line, true
}

// after returns the state that follows some lines.
func (s *script) after(lines ...string) output {
	s.t.Helper()
	s.write(lines...).write("state")
	for {
		line, ok := s.read()
		if !ok {
			err := s.cmd.Wait()
			s.t.Fatalf("the bot ended (%v) during %q: %s\n%s", err, lines, &s.stderr, s.heard())
		}
		if line.Type == "state" {
			return line
		}
	}
}

func (s *script) until(what string, done func(output) bool) output {
	s.t.Helper()
	for end := time.Now().Add(patience); ; {
		state := s.after()
		if done(state) {
			return state
		}
		if time.Now().After(end) {
			s.t.Fatalf("waited in vain for %s: %s\n%s", what, state.raw, s.heard())
		}
	}
}

func (s *script) tame(mob string) output {
	s.t.Helper()
	return s.after("/load mob "+mob, "/tame", "expect You tamed")
}

func (s *script) heard() string { return strings.Join(s.messages, "\n") }

// end closes the input, and checks the exit status and the error output.
func (s *script) end(status int, complaint ...string) {
	s.t.Helper()
	s.stdin.Close()
	for ok := true; ok; {
		_, ok = s.read()
	}
	if err := s.cmd.Wait(); s.cmd.ProcessState.ExitCode() != status {
		s.t.Errorf("the bot ended with %v, want the status %d: %s\n%s", err, status, &s.stderr, s.heard())
	}
	wantText(s.t, s.stderr.String(), complaint...)
}
