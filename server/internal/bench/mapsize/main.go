// Command mapsize measures what a large map costs a real wildbond-server: the
// start, the memory, the download and an edit. It needs Linux, and prints a table.
package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/wildbond/wildbond/internal/bigmap"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/protocol/ws"
)

const (
	// edits is how many are timed, for their median.
	edits = 3
	// rest lets the server give back what it no longer needs.
	rest = time.Second
)

func main() {
	program := flag.String("server", "bin/wildbond-server", "the program to measure")
	flag.Parse()
	fmt.Println("| Side | Props | Rooms | File | Start | Memory | Download | As JSON | Item's file | Peak | Builder | Peak | Map's file | Peak |")
	fmt.Println(strings.Repeat("|---", 14) + "|")
	for _, shape := range []bigmap.Shape{bigmap.Country(256), bigmap.Country(1024), bigmap.Country(2048), bigmap.Warren(), bigmap.Crammed()} {
		if err := measure(*program, shape); err != nil {
			fmt.Fprintln(os.Stderr, "mapsize:", err)
			os.Exit(1)
		}
	}
}

// server is the running program.
type server struct {
	pid     int
	data    string
	address string
	output  *bufio.Scanner
}

func measure(program string, shape bigmap.Shape) error {
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	defer cancel()
	data, err := os.MkdirTemp("", "wildbond-mapsize")
	if err != nil {
		return err
	}
	defer os.RemoveAll(data)
	s, files := &server{data: data}, shape.Files()
	files["items/pebble.yaml"] = "name: Pebble"
	for name, text := range files {
		if err := s.write(name, text); err != nil {
			return err
		}
	}

	add := exec.CommandContext(ctx, program, "--data", data, "account", "add", author, "--role", "builder", "--password-stdin")
	add.Stdin = strings.NewReader(password + "\n")
	if output, err := add.CombinedOutput(); err != nil {
		return fmt.Errorf("adding a builder: %w: %s", err, output)
	}

	cmd := exec.CommandContext(ctx, program, "--data", data, "serve", "--listen", "127.0.0.1:0")
	output, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	cmd.Stderr, s.output = cmd.Stdout, bufio.NewScanner(output)
	began := time.Now()
	if err := cmd.Start(); err != nil {
		return err
	}
	defer func() {
		cancel()
		_ = cmd.Wait() // it has just been killed
	}()
	if s.address, err = s.await(`Open http://([\d.:]+)`); err != nil {
		return err
	}
	start := time.Since(began)
	s.pid = cmd.Process.Pid
	time.Sleep(rest)
	memory := s.megabytes("VmRSS")

	byFile := func(file, name string) func(int) error {
		return func(n int) error { return s.write(file, strings.Replace(files[file], name, fmt.Sprint(name, n), 1)) }
	}
	item, itemErr := s.timeEdits(byFile("items/pebble.yaml", "Pebble"))
	byForm, err := s.openBuilder()
	if err != nil {
		return err
	}
	form, formErr := s.timeEdits(byForm)
	area, areaErr := s.timeEdits(byFile(bigmap.File, "The Vast"))
	downloads, err := s.downloads(ctx)
	if err := cmp.Or(itemErr, formErr, areaErr, err); err != nil {
		return err
	}
	fmt.Printf("| %d | %d | %d | %.1f MB | %.2f s | %d MB | %s | %s | %s | %s |\n",
		shape.Side, shape.Props, shape.Rooms, float64(len(files[bigmap.File]))/1e6, start.Seconds(), memory, downloads, item, form, area)
	return nil
}

// write replaces a file in one step, as editors do.
func (s *server) write(name, text string) error {
	file, temporary := filepath.Join(s.data, "resources", name), filepath.Join(s.data, "edit")
	return cmp.Or(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(temporary, []byte(text), 0o600), os.Rename(temporary, file))
}

// await returns the pattern's group in the next line of output that matches it.
func (s *server) await(pattern string) (string, error) {
	var passed []string
	for expression := regexp.MustCompile(pattern); s.output.Scan(); passed = append(passed, s.output.Text()) {
		if match := expression.FindStringSubmatch(s.output.Text()); match != nil {
			return match[1], nil
		}
	}
	return "", fmt.Errorf("the server ended before it printed %s:\n%s", pattern, strings.Join(passed, "\n"))
}

func (s *server) megabytes(field string) int {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.pid))
	_, value, _ := strings.Cut(string(status), field+":")
	var kilobytes int
	_, _ = fmt.Sscan(value, &kilobytes) // 0 shows that it could not be read
	return kilobytes / 1024
}

// timeEdits returns the cells for the time from starting an edit until the game plays it, and for the peak of memory.
func (s *server) timeEdits(edit func(n int) error) (string, error) {
	const resetPeak = "5"
	if err := os.WriteFile(fmt.Sprintf("/proc/%d/clear_refs", s.pid), []byte(resetPeak), 0); err != nil {
		return "", err
	}
	var times []time.Duration
	for i := range edits {
		began := time.Now()
		if err := edit(i); err != nil {
			return "", err
		}
		if _, err := s.await(`(content reloaded)`); err != nil {
			return "", err
		}
		times = append(times, time.Since(began))
		time.Sleep(rest / edits)
	}
	slices.Sort(times)
	return fmt.Sprintf("%.2f s | %d MB", times[edits/2].Seconds(), s.megabytes("VmHWM")), nil
}

// downloads returns the cells for the map's two forms, as they are sent with gzip.
func (s *server) downloads(ctx context.Context) (string, error) {
	root, err := s.greeting(ctx)
	if err != nil {
		return "", err
	}
	text, err := s.fetch(ctx, root, "identity")
	var public content.Public
	if err := cmp.Or(err, json.Unmarshal(text, &public)); err != nil {
		return "", err
	}
	compact, compactErr := s.fetch(ctx, cmp.Or(public.CompactMaps[bigmap.ID], public.Maps[bigmap.ID]), "gzip")
	older, err := s.fetch(ctx, public.Maps[bigmap.ID], "gzip")
	return fmt.Sprintf("%d kB | %d kB", len(compact)/1000, len(older)/1000), cmp.Or(compactErr, err)
}

func (s *server) greeting(ctx context.Context) (content.Hash, error) {
	conn, err := ws.Dial(ctx, "ws://"+s.address+"/ws")
	if err != nil {
		return "", err
	}
	defer conn.Abort()
	if err := conn.Write(ctx, protocol.Encode(&protocol.Hello{Version: 1})); err != nil {
		return "", err
	}
	frame, readErr := conn.Read(ctx, nil)
	messages, err := protocol.Decode(frame)
	for _, m := range messages {
		if greeting, ok := m.(*protocol.Greeting); ok {
			return greeting.Content, nil
		}
	}
	return "", cmp.Or(readErr, err, errors.New("the server sent no greeting"))
}

func (s *server) fetch(ctx context.Context, hash content.Hash, encoding string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+s.address+"/content/"+string(hash), nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Accept-Encoding", encoding)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("fetching %s: %s", hash, response.Status)
	}
	return io.ReadAll(response.Body)
}
