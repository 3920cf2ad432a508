package main

import (
	"errors"
	"os"
	"time"

	"github.com/wildbond/wildbond/client/internal/swarm"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/shutdown"
)

type swarmCommand struct {
	Server   string  `default:"127.0.0.1:8080" placeholder:"URL" help:"Your own server: host:port, http(s)://… or ws(s)://…."`
	Players  int     `default:"100" placeholder:"N" help:"How many players."`
	Seconds  float64 `default:"10" placeholder:"S" help:"How long to measure, once all have logged in."`
	Prefix   string  `default:"Swarm" help:"The players' names, before their numbers. New names are registered."`
	Password string  `default:"swarm" env:"WILDBOND_PASSWORD" placeholder:"PW" help:"Their password."`
	Attack   string  `placeholder:"KEYWORD" help:"Fight the nearest such mob instead of wandering."`
	Roam     bool    `help:"With --attack, walk, stop and turn as people do, instead of shuffling on the spot."`
	Plain    bool    `help:"Take the messages that a client of the first release does, instead of packed ones."`
}

func (c *swarmCommand) Run() error {
	server, err := replica.ParseAddress(c.Server)
	if err != nil {
		return err
	}
	if c.Players < 1 || c.Players > 100_000 || !(c.Seconds > 0 && c.Seconds <= 86400) {
		return errors.New("--players is from 1 to 100000, and --seconds above 0 and at most 86400")
	}
	ctx, stop := shutdown.Context()
	defer stop()
	return swarm.Run(ctx, swarm.Config{
		Server: server, Players: c.Players, Window: time.Duration(c.Seconds * float64(time.Second)),
		Prefix: c.Prefix, Password: c.Password, Attack: c.Attack, Roam: c.Roam, Plain: c.Plain,
	}, os.Stdout)
}
