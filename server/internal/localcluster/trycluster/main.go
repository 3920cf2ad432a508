// Command trycluster runs a throw-away world on PostgreSQL, NATS and three nodes,
// behind one address, until it is interrupted.
package main

import (
	"errors"
	"flag"
	"fmt"
	"net"
	"os"
	"os/signal"
	"regexp"
	"strconv"
	"syscall"

	"github.com/wildbond/wildbond/internal/shutdown"
	"github.com/wildbond/wildbond/server/internal/localcluster"
	"github.com/wildbond/wildbond/server/internal/services"
)

func main() {
	program := flag.String("server", "bin/wildbond-server", "the server program")
	listen := flag.String("listen", "127.0.0.1:8080", "the one address of the cluster")
	flag.Parse()
	if err := run(*program, *listen); err != nil {
		fmt.Fprintln(os.Stderr, "cluster:", err)
		os.Exit(1)
	}
}

func run(program, listen string) (err error) {
	ctx, stop := shutdown.Context()
	defer stop()
	// A log reader that has gone must not cut the clearing away short.
	signal.Ignore(syscall.SIGPIPE)
	wanted, err := net.ResolveTCPAddr("tcp", listen)
	if err != nil {
		return fmt.Errorf("LISTEN takes HOST:PORT, such as 127.0.0.1:8080: %w", err)
	}
	both, err := services.StartBoth(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, both.Stop()) }()
	database, err := both.Postgres.NewDatabase(ctx)
	if err != nil {
		return err
	}

	c, err := localcluster.New(localcluster.Config{
		Program: program, Database: database, NATS: both.NATS.URL, Listen: listen, Output: nodeLog{},
		Forward: !wanted.IP.IsLoopback(), Flags: []string{"--backup-every", "0"},
	})
	if err != nil {
		return fmt.Errorf("%w (LISTEN chooses another address)", err)
	}
	defer func() { err = errors.Join(err, c.Close()) }()
	if err := c.Start(ctx, "a", "b", "c"); err != nil {
		return err
	}
	greet(c, program, database)
	<-ctx.Done()
	fmt.Println("Stopping, and deleting the world.")
	return nil
}

func greet(c *localcluster.Cluster, program, database string) {
	fmt.Println("This world is deleted when you press Ctrl+C. Kill a node to see what players see:")
	for _, n := range c.Nodes() {
		fmt.Printf("  node %s is process %d\n", n.Name, n.Pid())
	}
	fmt.Printf("  %s cluster status --database '%s'\n", program, database)
	address := c.Address
	if bound, _ := net.ResolveTCPAddr("tcp", address); bound.IP.IsUnspecified() { // it is a listener's own
		address = net.JoinHostPort("localhost", strconv.Itoa(bound.Port))
	}
	// By now the first node has long since printed its code, and every node takes it.
	code := regexp.MustCompile(`#admin=\S+`).FindString(c.Node("a").Log())
	url := "http://" + address + "/"
	fmt.Println("Wildbond is running. Open", url)
	fmt.Println("There is no admin yet. To become one, register or log in through this one-time link:", url+code)
}

// greeting matches the lines in which a node gives its own address, which would mislead.
var greeting = regexp.MustCompile(`^\w+: (Wildbond is running|There is no admin|Metrics are at)`)

type nodeLog struct{}

func (nodeLog) Write(line []byte) (int, error) {
	if greeting.Match(line) {
		return len(line), nil
	}
	return os.Stderr.Write(line)
}
