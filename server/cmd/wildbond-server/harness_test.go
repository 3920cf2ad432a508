package main

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/protocol/ws"
)

// asProgram makes the test binary run main, so that tests start real processes.
const asProgram = "RUN_AS_WILDBOND_SERVER"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) == "" {
		os.Exit(m.Run())
	}
	main()
}

// host is somebody at a terminal, with a data folder.
type host struct {
	t     *testing.T
	data  string
	env   []string
	stdin string
}

func newHost(t *testing.T) *host { return &host{t: t, data: filepath.Join(t.TempDir(), "data")} }

var must = testutil.Must

func (h *host) write(name, text string) {
	testutil.WriteFile(h.t, filepath.Join(h.data, name), text)
}

func (h *host) patience() context.Context {
	ctx, cancel := context.WithTimeout(h.t.Context(), time.Minute)
	h.t.Cleanup(cancel)
	return ctx
}

func (h *host) command(line string) *exec.Cmd {
	program, err := os.Executable()
	must(h.t, err)
	cmd := exec.CommandContext(h.patience(), program, append(strings.Fields(line), "--data", h.data)...)
	cmd.Env = append(os.Environ(), asProgram+"=1", "WILDBOND_LISTEN=", "GORACE=atexit_sleep_ms=0")
	cmd.Env = append(cmd.Env, h.env...)
	cmd.Stdin = strings.NewReader(h.stdin)
	return cmd
}

// run checks a command's exit status, and that its output has every part.
func (h *host) run(line string, status int, parts ...string) string {
	h.t.Helper()
	cmd := h.command(line)
	bytes, err := cmd.CombinedOutput()
	output := string(bytes)
	if cmd.ProcessState.ExitCode() != status || strings.Contains(output, "goroutine ") {
		h.t.Errorf("%s: %v, want the status %d:\n%s", line, err, status, output)
	}
	testutil.Contains(h.t, output, parts...)
	return output
}

type process struct {
	*exec.Cmd
	address string
	output  *bufio.Reader
}

// serve returns once the server has printed its address.
func (h *host) serve(flags string) process {
	h.t.Helper()
	cmd := h.command("serve " + flags)
	cmd.Stderr = h.t.Output()
	reader, writer, err := os.Pipe()
	must(h.t, err)
	cmd.Stdout = writer
	must(h.t, cmd.Start())
	writer.Close()
	return h.started(cmd, reader)
}

// started waits for a server to print its address to reader.
func (h *host) started(cmd *exec.Cmd, reader io.ReadCloser) process {
	h.t.Helper()
	h.t.Cleanup(func() {
		_ = cmd.Wait() // the end of the test kills it, unless it has been waited for
		reader.Close()
	})
	output := bufio.NewReader(reader)
	line, _ := output.ReadString('\n')
	address := regexp.MustCompile(`https?://(.+)/`).FindStringSubmatch(line)
	if address == nil {
		h.t.Fatalf("no address in %q", line)
	}
	return process{cmd, address[1], output}
}

func (h *host) connect(p process, messages ...protocol.Message) *ws.Conn {
	conn, err := ws.Dial(h.patience(), "ws://"+p.address+"/ws")
	must(h.t, err)
	h.t.Cleanup(conn.Abort)
	messages = append([]protocol.Message{&protocol.Hello{Version: protocol.Version}}, messages...)
	must(h.t, conn.Write(h.patience(), protocol.Encode(messages...)))
	return conn
}

// await reads up to the first frame with a message of type M.
func await[M protocol.Message](h *host, conn *ws.Conn) M {
	h.t.Helper()
	for ctx := h.patience(); ; {
		frame, err := conn.Read(ctx, nil)
		must(h.t, err)
		messages, err := protocol.Decode(frame)
		must(h.t, err)
		for _, m := range messages {
			if wanted, ok := m.(M); ok {
				return wanted
			}
		}
	}
}
