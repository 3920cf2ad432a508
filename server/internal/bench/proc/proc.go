// Package proc starts programs on chosen cores, and reads what they use. It needs Linux and taskset.
package proc

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
)

// clockHz is the unit of CPU time in /proc.
const clockHz = 100

// ID is a process. What it has used can be read until it is waited for, and is 0 after that.
type ID int

// CPUMillis returns user plus system time, over all threads.
func (id ID) CPUMillis() float64 { return id.statMillis(11) }

// FamilyCPUMillis adds the time of its children, running or ended.
func (id ID) FamilyCPUMillis() float64 {
	total := id.CPUMillis() + id.statMillis(13)
	entries, _ := os.ReadDir("/proc") // without it, nothing here works
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil && ID(ID(pid).read("stat", ") ", 1)) == id {
			total += ID(pid).CPUMillis()
		}
	}
	return total
}

// statMillis adds a user time to the system time that follows it.
func (id ID) statMillis(word int) float64 {
	return (id.read("stat", ") ", word) + id.read("stat", ") ", word+1)) * 1000 / clockHz
}

// Megabytes returns a size from its status, such as VmRSS.
func (id ID) Megabytes(field string) float64 { return id.read("status", field+":", 0) / 1024 }

// BytesRead counts what it has read from files and sockets.
func (id ID) BytesRead() float64 { return id.read("io", "rchar:", 0) }

// Pin moves it to the cores of a list.
func (id ID) Pin(ctx context.Context, cores string) error {
	if output, err := exec.CommandContext(ctx, "taskset", "-a", "-p", "-c", cores, fmt.Sprint(id)).CombinedOutput(); err != nil {
		return fmt.Errorf("taskset: %w\n%s", err, output)
	}
	return nil
}

func (id ID) read(file, marker string, word int) float64 {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", id, file))
	return NumberAfter(string(text), marker, word)
}

// NumberAfter returns a numbered word after a marker, or 0.
func NumberAfter(text, marker string, word int) float64 {
	_, rest, _ := strings.Cut(text, marker)
	words := append(strings.Fields(rest), make([]string, word+1)...)
	n, _ := strconv.ParseFloat(words[word], 64)
	return n
}

// Fetch returns a page, such as a server's metrics.
func Fetch(url string) ([]byte, error) {
	response, err := http.Get(url) //nolint:gosec // a server that this program started
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", url, body)
	}
	return body, err
}

// Pinned is a program that runs on chosen cores.
type Pinned struct {
	ID
	cmd *exec.Cmd
	out *bufio.Scanner
	log strings.Builder
}

// Start runs a program on the cores of a list, until Stop or the end of ctx.
func Start(ctx context.Context, cores, program string, args ...string) (*Pinned, error) {
	p := &Pinned{cmd: exec.CommandContext(ctx, "taskset", append([]string{"-c", cores, program}, args...)...)}
	out, err := p.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	p.out, p.cmd.Stderr = bufio.NewScanner(out), &p.log
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	p.ID = ID(p.cmd.Process.Pid)
	return p, nil
}

// Line waits for the next line that it prints.
func (p *Pinned) Line() (string, error) {
	if p.out.Scan() {
		return p.out.Text(), nil
	}
	p.Stop()
	return "", fmt.Errorf("%s ended early: %s", p.cmd.Args[3], p.log.String())
}

// Stop kills it.
func (p *Pinned) Stop() {
	_ = p.cmd.Process.Kill() // it may have ended already
	_ = p.cmd.Wait()
}
