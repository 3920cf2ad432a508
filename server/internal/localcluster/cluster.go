// Package localcluster runs wildbond-server processes as the nodes of a cluster on
// this machine, behind one address, for trying a cluster out, for tests and for benchmarks.
package localcluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"slices"
	"sync"

	"github.com/wildbond/wildbond/server/internal/services"
)

// Config describes a cluster. Program, Database and NATS are required.
type Config struct {
	// Program is the path of wildbond-server.
	Program string
	// Database and NATS are URLs.
	Database, NATS string
	// Listen is the proxy's host:port. The default is a free port on loopback.
	Listen string
	// Forward makes the proxy speak HTTP and tell the nodes each client's address, so that their
	// limits on addresses apply. Otherwise it passes bytes on, and every client counts as local.
	Forward bool
	// Flags go to every node's serve command.
	Flags []string
	// Output gets each line that a node prints, after the node's name. It must be safe for concurrent use.
	Output io.Writer
}

// Cluster is a proxy and its nodes. Except on Windows, the nodes and their folders
// go when this process ends, however it does. It is safe for concurrent use.
type Cluster struct {
	// Address is the proxy's host:port.
	Address string

	config Config
	proxy  proxy

	mu    sync.Mutex
	nodes []*Node
}

// New returns a cluster whose proxy listens, and which has no node yet.
func New(config Config) (*Cluster, error) {
	listener, err := net.Listen("tcp", cmp.Or(config.Listen, "127.0.0.1:0"))
	if err != nil {
		return nil, err
	}
	c := &Cluster{Address: listener.Addr().String(), config: config}
	if c.proxy.addresses = c.addresses; config.Forward {
		c.config.Flags = append([]string{"--trusted-proxy", "127.0.0.1", "--metrics-listen", "127.0.0.1:0"}, config.Flags...)
		c.proxy.serveHTTP(listener)
	} else {
		c.proxy.serveTCP(listener)
	}
	return c, nil
}

// Add makes a node with an empty data folder, and does not start it.
func (c *Cluster) Add(name string) (*Node, error) {
	data, err := os.MkdirTemp("", "wildbond-node-")
	if err != nil {
		return nil, err
	}
	guard, err := services.StartGuard(data)
	if err != nil {
		return nil, errors.Join(err, os.Remove(data))
	}
	n := &Node{
		Name: name, Data: data, Program: c.config.Program, Database: c.config.Database, NATS: c.config.NATS,
		Flags: slices.Clone(c.config.Flags), output: c.config.Output, folder: data, guard: guard,
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.nodes = append(c.nodes, n)
	return n, nil
}

// Start adds nodes and starts them, one after another.
func (c *Cluster) Start(ctx context.Context, names ...string) error {
	for _, name := range names {
		n, err := c.Add(name)
		if err == nil {
			err = n.Start(ctx)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Nodes returns all that were added, running or not, in that order.
func (c *Cluster) Nodes() []*Node {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.nodes)
}

func (c *Cluster) addresses() (running []string) {
	for _, n := range c.Nodes() {
		if address := n.Address(); address != "" {
			running = append(running, address)
		}
	}
	return running
}

// Node returns the node of that name, or nil.
func (c *Cluster) Node(name string) *Node {
	for _, n := range c.Nodes() {
		if n.Name == name {
			return n
		}
	}
	return nil
}

// Close stops the proxy, kills the nodes and deletes their folders. It may be called more than once.
func (c *Cluster) Close() (err error) {
	c.proxy.close()
	c.mu.Lock()
	nodes := c.nodes
	c.nodes = nil
	c.mu.Unlock()
	for _, n := range nodes {
		n.Kill()
		n.guard.Dismiss()
		if removeErr := os.RemoveAll(n.folder); removeErr != nil {
			err = errors.Join(err, fmt.Errorf("clearing node %s away: %w", n.Name, removeErr))
		}
	}
	return err
}
