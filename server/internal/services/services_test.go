//go:build cluster && unix

package services_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/services"
	"github.com/wildbond/wildbond/server/internal/services/servicestest"
)

const asParent = "RUN_AS_PARENT_OF_SERVICES"

func TestMain(m *testing.M) {
	if os.Getenv(asParent) == "" {
		os.Exit(m.Run())
	}
	postgres, postgresErr := services.StartPostgres(context.Background())
	nats, natsErr := services.StartNATS(context.Background())
	if err := errors.Join(postgresErr, natsErr); err != nil {
		panic(err)
	}
	fmt.Println(postgres.Address, nats.Address, nats.Pid())
	_, _ = io.Copy(io.Discard, os.Stdin) // until it is killed
}

func listens(address string) bool {
	conn, err := net.Dial("tcp", address)
	return err == nil && conn.Close() == nil
}

func TestAServerComesBackAtItsAddressUntilItIsStopped(t *testing.T) {
	t.Parallel()
	for _, s := range []*services.Server{servicestest.Postgres(t).Server, servicestest.NATS(t)} {
		first := s.Pid()
		s.Kill()
		testutil.Equal(t, listens(s.Address), false)
		testutil.Must(t, s.Restart(t.Context()))
		testutil.Equal(t, listens(s.Address) && s.Pid() != first, true)
		testutil.Must(t, syscall.Kill(s.Pid(), syscall.SIGSTOP))
		testutil.Must(t, s.Stop())
		testutil.Equal(t, listens(s.Address), false)
		testutil.ErrorContains(t, s.Restart(t.Context()), "stopped for good")
	}
}

func TestServersGoWithAParentThatIsKilled(t *testing.T) {
	t.Parallel()
	program, err := os.Executable()
	testutil.Must(t, err)
	parent := exec.CommandContext(t.Context(), program)
	parent.Env, parent.Stderr = append(os.Environ(), asParent+"=1"), t.Output()
	_, inErr := parent.StdinPipe()
	output, outErr := parent.StdoutPipe()
	testutil.Must(t, errors.Join(inErr, outErr, parent.Start()))
	var postgres, nats string
	var pid int
	_, err = fmt.Fscanln(bufio.NewReader(output), &postgres, &nats, &pid)
	testutil.Must(t, err)
	testutil.Must(t, errors.Join(syscall.Kill(pid, syscall.SIGSTOP), parent.Process.Kill()))
	testutil.ErrorContains(t, parent.Wait(), "killed")
	for limit := time.Now().Add(20 * time.Second); listens(postgres) || listens(nats); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(limit) {
			t.Fatal("they are still listening")
		}
	}
}
