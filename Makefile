# Everything here needs only Go and make, except cluster, test-race, test-cluster, test-oracle, bench-cluster, test-ui, bench-client, bench-memory, media and music.

GO      ?= go
PREFIX  ?= /usr/local
LISTEN  ?= 127.0.0.1:8080
DATA    ?= data
VERSION ?= $(or $(shell git describe --tags --always 2>/dev/null),dev)
PLATFORMS ?= linux/amd64 linux/arm64 windows/amd64 windows/arm64 darwin/amd64 darwin/arm64

export CGO_ENABLED := 0
# One flag for programs, tests and the linter lets them share compiled packages.
export GOFLAGS := $(shell $(GO) env GOFLAGS) -trimpath

EXE          := $(shell $(GO) env GOEXE)
LDFLAGS      := -s -w -X github.com/wildbond/wildbond/shared/version.release=$(VERSION)
BUILD        := $(GO) build -ldflags='$(LDFLAGS)'
PROGRAMS     := bin/wildbond$(EXE) bin/wildbond-server$(EXE) bin/wildbond-bot$(EXE)
SERVE        := bin/wildbond-server$(EXE) --data "$(DATA)" serve --listen "$(LISTEN)"
CONCURRENT   := $(addprefix ./server/internal/,account bus gateway placement realm reload store workshop)
# Whole servers are slow under the race detector, so it gets the tests of theirs that race most.
RACY_TESTS   := LogInsThatRace|SecondLogIn|SlowStore|FailingWrite|ThroughAPortal|ChatReaches|InstancesOpenAndClose|ComesBackAfterARestart|MapAndAPictureChange|ViewsOfOneTick
API_CHECK    := $(GO) run ./internal/apicheck
API_RECORD   := internal/apicheck/release.api.gz
RELEASES     := assets/resources/releases
LINT_VERSION := 2.12.2
LINTER       := $(or $(shell command -v golangci-lint),$(or $(shell $(GO) env GOBIN),$(shell $(GO) env GOPATH)/bin)/golangci-lint$(EXE))

.PHONY: build web overlay server desktop bot run play cluster install bench bench-cluster bench-maps bench-logins launch-day bench-client bench-memory dist test test-race test-cluster test-oracle crash-test test-ui balance media music lint release

build: server desktop bot

# Go and pack each skip their work when nothing has changed. The overlay
# leaves out what a browser does not need. Brotli's level 9 takes seconds, and 11 a minute or two.
BROTLI ?= $(if $(filter dist,$(MAKECMDGOALS)),11,9)
web: overlay
	GOOS=js GOARCH=wasm $(GO) build -overlay bin/web/overlay.json -ldflags='-s -w' -o bin/wildbond.wasm ./client/cmd/wildbond
	GOOS= GOARCH= $(GO) run ./assets/web/internal/pack -brotli $(BROTLI) bin/wildbond.wasm "$$($(GO) env GOROOT)/lib/wasm/wasm_exec.js" assets/web/static/build

overlay:
	GOOS= GOARCH= $(GO) run ./assets/web/internal/overlay "$$($(GO) env GOROOT)" "$$($(GO) env GOMODCACHE)" bin/web

server: web
	$(BUILD) -o bin/ ./server/cmd/wildbond-server

desktop:
	$(BUILD) -o bin/ ./client/cmd/wildbond

bot:
	$(BUILD) -o bin/ ./client/cmd/wildbond-bot

run: server
	$(SERVE)

# Closing the window stops the server.
play: server desktop
	$(SERVE) & server=$$!; \
	trap 'kill $$server 2>/dev/null; wait $$server' EXIT; trap 'exit 130' INT TERM; \
	bin/wildbond$(EXE) --server "$(LISTEN)"

# A throw-away world on three nodes. It needs PostgreSQL and nats-server installed.
cluster: server
	$(BUILD) -o bin/ ./server/internal/localcluster/trycluster
	exec bin/trycluster$(EXE) -server bin/wildbond-server$(EXE) -listen "$(LISTEN)"

install: build
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 $(PROGRAMS) "$(DESTDIR)$(PREFIX)/bin"

# docs/performance.md explains the variables.
PLAYERS ?= 500
MOBS    ?= 5000
SIDE    ?= 512
WINDOW  ?= 10
FIGHT   ?= false
ROAM    ?= false
PLAIN   ?= false
TLS     ?= false
CORES   ?= 1
bench: server bot
	$(GO) run ./server/internal/bench -players $(PLAYERS) -mobs $(MOBS) -side $(SIDE) -seconds $(WINDOW) -fight=$(FIGHT) \
		-roam=$(ROAM) -plain=$(PLAIN) -tls=$(TLS) -cores $(CORES) -profile '$(PROFILE)'

# Handovers, upgrades, kills and the cost of relaying. It needs what cluster does.
PARTS ?= handover,upgrade,kill,relay
# Everybody is saved once in 25 s.
bench-cluster: WINDOW = 25
bench-cluster: server bot
	$(GO) run ./server/internal/bench/cluster -parts '$(PARTS)' -players $(PLAYERS) -mobs $(MOBS) -side $(SIDE) -seconds $(WINDOW) \
		-fight=$(FIGHT) -rounds $(ROUNDS) -profile '$(PROFILE)'

# What large maps cost the server: the start, memory, the download and an edit.
bench-maps: server
	$(GO) run ./server/internal/bench/mapsize

# Everybody registers at the same moment, and then comes back with a token.
LOGINS ?= 1000
bench-logins: server
	$(GO) run ./server/internal/bench -logins -players $(LOGINS) -profile '$(PROFILE)'

# NEWCOMERS register at once on the bundled world, and go for their first goat.
NEWCOMERS ?= 200
launch-day: server
	$(GO) run ./server/internal/bench/launchday -players $(NEWCOMERS)

# The client's frame rate in a crowd, against a bare loop's. It needs what test-ui does.
ROUNDS ?= 5
bench-client: build
	$(BUILD) -o bin/ ./client/internal/ui/bare
	GOOS=js GOARCH=wasm $(BUILD) -o bin/bare.wasm ./client/internal/ui/bare
	cd client/uitest && $(GO) test -tags uitest,bench -count=1 -timeout 30m -run '^TestFrameRate' -rounds $(ROUNDS)

# The browser client's memory over MINUTES of play, on a phone's screen unless PHONE=false. It needs what test-ui does.
MINUTES ?= 30
PHONE   ?= true
bench-memory: build
	cd client/uitest && $(GO) test -tags uitest,bench -count=1 -timeout 0 -v -run '^TestMemory' -play $(MINUTES)m -phone=$(PHONE)

dist: web
	$(GO) run ./server/internal/dist '$(VERSION)' '$(LDFLAGS)' dist $(PLATFORMS)

# lint vets everything, so the tests need not. Collecting garbage less often trades memory for time.
TEST := $(GO) test -vet=off
# SQLite is translated C with a heap of its own, in which the race detector sees nothing. Its driver is still watched.
RACE := -race -gcflags=modernc.org/sqlite/lib=-race=false -gcflags=modernc.org/libc/...=-race=false
test test-race test-cluster lint: export GOGC ?= 300

# The slowest packages start first, and since many tests wait for ticks, more run at once than there are cores.
test:
	$(TEST) -p 4 -timeout 20m ./server/scenario ./server/e2e ./...

# The race detector needs a C compiler, and a second build of everything.
test-race: export CGO_ENABLED := 1
test-race:
	$(TEST) $(RACE) $(CONCURRENT)
	$(TEST) $(RACE) -run '$(RACY_TESTS)' ./server/internal/app ./server/e2e ./server/scenario

# The tests that need PostgreSQL or nats-server installed. They start their own. The store's contract and
# the end-to-end suite run again on them; of other packages, only the tests with the tag do.
AGAIN  := server/e2e server/internal/store
TAGGED  = $(filter-out $(AGAIN:=/%),$(shell grep -rlE --include='*_test.go' '^//go:build (.* )?cluster' server))
test-cluster:
	$(TEST) -tags cluster -count=1 $(addprefix ./,$(AGAIN))
	@$(TEST) -tags cluster -count=1 -run "^($$(sed -nE 's/^func (Test[[:alnum:]]*)\(t .*/\1/p' $(TAGGED) | paste -sd'|' -))$$" $(addprefix ./,$(sort $(dir $(TAGGED))))

# Compares what the game draws with what other programs do. It needs rsvg-convert.
test-oracle:
	$(TEST) -tags oracle -count=1 -run '^TestOracle' $(addprefix ./,$(sort $(dir $(shell grep -rlE --include='*_test.go' '^//go:build oracle' client internal server shared))))

# CLUSTER=true brings faults on three nodes instead, and needs what test-cluster does.
CLUSTER ?= false
SEED    ?= 1
crash-test:
ifeq ($(CLUSTER),false)
	$(GO) test -count=1 -timeout 30m -v ./server/scenario -run ConserveEveryPet -exchanges 100000
	$(GO) test -count=1 -timeout 30m -v ./server/e2e -run KillsAtRandomMoments -rounds 200
else
	$(GO) test -tags cluster -count=1 -timeout 90m -v ./server/e2e -run AClusterLoses -faults 200 -handovers 10000 -players 16 -seed $(SEED)
endif

# SKIP is a pattern of tests to leave out.
test-ui: build
	$(TEST) -tags uitest -count=1 -parallel 2 -timeout 20m -skip '$(SKIP)' ./client/uitest

# Prints the figures that docs/balance.md sums up.
balance:
	$(GO) test ./server/scenario -count=1 -timeout 30m -v -run 'TestBalance|TestTheOpening|TestTheQuestsCarry' -fights 240 -delves 20 -every-class

# Remakes the README's pictures, and some of the docs'. The animation is smoothest on an idle machine.
media: build
	$(GO) test -tags uitest,media -count=1 -run '^TestMedia' ./client/uitest

# Remakes the bundled music and ambience, or those that ONLY lists. It needs oggenc.
music:
	$(GO) run ./assets/internal/studio assets/internal/studio assets/resources $(ONLY)
	$(TEST) -v ./assets/resources

# The linter's cache records full paths, so one shared with another checkout gives false findings.
lint: export GOLANGCI_LINT_CACHE := $(CURDIR)/bin/lint-cache
# With the overlay, vet compiles the same packages as web does.
lint: overlay
	@test -x "$(LINTER)" || $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION)
	"$(LINTER)" run --allow-serial-runners ./...
	$(GO) vet -tags uitest,media,bench,cluster,oracle ./...
	$(GO) vet ./server/e2e
	GOOS=js GOARCH=wasm $(GO) vet -overlay bin/web/overlay.json ./client/cmd/wildbond ./client/internal/... ./client/replica ./shared/protocol/...
	$(API_CHECK) $(API_RECORD)

# Records the last commit as a release, for later versions to keep working: its
# exported API, and its bundled content. VERSION names it. Commit what this writes.
release:
	@test -z "$$(git status --porcelain)" || { echo "Commit your changes first: a release is a commit."; exit 1; }
	@test -z "$(wildcard $(RELEASES)/*-$(VERSION).zip)" || { echo "$(VERSION) is recorded already."; exit 1; }
	$(API_CHECK) $(API_RECORD)
	$(GO) test ./shared/content/load -run TheBundleKeeps
	git archive -9 -o "$$(printf '$(RELEASES)/%03d-%s.zip' $(words next $(wildcard $(RELEASES)/*.zip)) '$(VERSION)')" HEAD:assets/resources ':!*.go' ':!*.ogg' ':!releases'
	$(API_CHECK) -record $(API_RECORD)
