LINT_VERSION := v2.15.0
LINT := .tools/$(LINT_VERSION)/golangci-lint
APIDIFF_VERSION := v0.0.0-20261121134650-e1094eeca1b5
APIDIFF := .tools/$(APIDIFF_VERSION)/apidiff
FUZZ_TIME ?= 20s

.PHONY: run build check test race sabotages systems traces api record-api lint bench bench-crawl
.PHONY: release dist unpack sheets pictures arm64 wine static fuzz balance
.PHONY: soak soak-sim soak-hide soak-draw soak-lan soak-footwork

run:
	go run .

build:
	go build -o lanternfall .

# All that must pass before a change lands.
check: test race sabotages lint api systems

test:
	go test ./...

# A package is raced if its own code or its tests start a goroutine. The simulator's runs share only their content,
# so a few of them are enough. The tests of ui/cli run a binary, which the detector does not see into.
CONCURRENT = $(sort $(dir $(shell grep -rlE --include '*.go' '^[[:space:]]*go |\.(Go|AfterFunc)\b' ./*/)))
race:
	go test -race $(filter-out ./game/sim/ ./ui/cli/,$(CONCURRENT))
	go test -race -run RunsSideBySide ./game/sim

# Each still applies and compiles. `make soak` plays them.
sabotages:
	go test -tags soak -count 1 -run SabotagesCompile ./game/sim

# The other builds compile. `make release` runs them.
systems:
	GOOS=darwin CGO_ENABLED=0 go vet ./...
	GOOS=windows CGO_ENABLED=0 go vet ./...
	go vet -tags nosound ./audio/...

# Only for a change of behaviour that is meant.
traces:
	go test ./game/sim -run GoldenTraces -rewrite
	go test ./game/internal/dungeon -run StoredForm -rewrite

# What other programs may use. The last release's API is kept in .ci/api, so this needs no git history.
PROMISED := net/messenger net/dotlog audio/bank saves/internal/promised
api: $(APIDIFF)
	@set -e; for package in $(PROMISED); do \
		breaks=$$($(APIDIFF) -allow-internal -incompatible .ci/api/$${package##*/} lanternfall/$$package); \
		test -z "$$breaks" || { echo "$$package breaks a promise:"; echo "$$breaks"; exit 1; }; \
	done

# Run on the commit that is released.
record-api: $(APIDIFF)
	set -e; for package in $(PROMISED); do \
		GOFLAGS=-trimpath $(APIDIFF) -w .ci/api/$${package##*/} lanternfall/$$package; \
	done

$(APIDIFF):
	GOBIN=$(abspath $(dir $@)) go install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)

lint: $(LINT)
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go run .ci/holders.go $$(go list -f '{{.Dir}}' ./...)
	$(LINT) run

# The linter is built apart, to keep its modules out of go.mod.
$(LINT):
	GOBIN=$(abspath $(dir $@)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

# docs/performance.md explains these. They want a quiet machine, and Debian's crawl.
BENCH := go test -p 1 -run '^$$' -bench
bench: bench-crawl
	$(BENCH) . ./game/... ./saves/... ./ui/internal/...
	$(BENCH) 'Process|MixBattle' -benchtime 4s ./audio
	$(BENCH) CueToDevice -benchtime 60x ./audio
	$(BENCH) 'Key|Stroke|Flood|FirstFrame' -benchtime 100x ./ui/cli
	$(BENCH) . -skip 'Crawl|Key|Stroke|Flood|FirstFrame' -benchtime 1x ./ui/cli
	go test -tags soak -v -count 1 -p 1 -run TwoHours ./game/sim ./ui/internal/app

bench-crawl:
	$(BENCH) BesideCrawl -benchtime 1x ./ui/cli

# docs/terminals.md lists what this needs.
release: check dist unpack static arm64 wine

dist:
	rm -rf dist
	go run ./ui/cli/internal/dist dist

# This machine's archive is whole, knows its version, and plays from a folder with nothing else in it.
unpack: dist
	cd dist && sha256sum --quiet --check SHA256SUMS
	@set -e; elsewhere=$$(mktemp -d); trap 'rm -rf "$$elsewhere"' EXIT; \
	system=$$(go env GOOS)-$$(go env GOARCH); name=$$(basename dist/*-$$system.tar.gz .tar.gz); \
	tar -xzf dist/$$name.tar.gz -C "$$elsewhere" --strip-components 1 $$name/lanternfall; cd "$$elsewhere"; \
	test $$name = lanternfall-$$(./lanternfall --version | cut -d ' ' -f 2 | tr -d ,)-$$system; \
	./lanternfall --data-dir data --headless --for 1s | grep '^LFHERO-'

# Every frame of every sprite, for whoever draws.
sheets:
	mkdir -p dist/sheets
	go test ./ui/internal/sprite -count 1 -run Sheets -sheets $(abspath dist/sheets)

pictures:
	go test -tags pictures -count 1 -run '^TestPicture' ./ui/cli

# Each runs another system's build beside the native one. docs/terminals.md lists what they need.
SYSTEM := go test -tags systems -v -count 1 -timeout 30m ./ui/cli -run
arm64:
	$(SYSTEM) SystemArm64

wine:
	$(SYSTEM) SystemWindows

static:
	$(SYSTEM) SystemStatic

fuzz:
	@set -e; for package in $$(go list ./...); do \
		for target in $$(go test -list '^Fuzz' $$package | grep '^Fuzz'); do \
			go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZ_TIME) $$package; \
		done; \
	done

# The seeds are ones that no tuning has used.
balance: build
	./lanternfall sim --players 4 --seed 8001 --runs 40
	./lanternfall sim --players 4 --seed 8001 --runs 40 --delay 75ms
	for job in warden lamplighter rimecaller cutpurse ratcatcher bellringer; do \
		echo $$job; ./lanternfall sim --players 1 --job $$job --seed 8001 --runs 40 || exit; \
	done
	for boss in 1 2 3 4 5; do \
		./lanternfall sim --boss $$boss --seed 8001 --runs 40 && ./lanternfall sim --boss $$boss --seed 8001 --runs 40 --heedless || exit; \
	done
	./lanternfall sim --players 2 --seed 8001 --runs 20
	./lanternfall sim --players 2 --gentle --reaction 700ms --seed 8001 --runs 20
	./lanternfall sim --vows 1,2,3,4,5 --seed 8001 --runs 20
	./lanternfall sim --players 1 --job warden --floors 1 --reaction 700ms --no-skills --seed 8001 --runs 200

soak: soak-sim soak-hide soak-draw soak-lan soak-footwork

soak-sim: build
	./lanternfall sim --faults --players 4 --minutes 2 --runs 2000
	./lanternfall sim --faults --minutes 0.5 --seed 500001 --runs 10000
	./lanternfall sim --faults --players 2 --minutes 2 --runs 200
	./lanternfall sim --faults --minutes 45 --runs 20
	for floor in 4 7 10 13; do ./lanternfall sim --faults --from $$floor --minutes 2 --runs 100 || exit; done
	for boss in 1 2 3 4 5; do ./lanternfall sim --faults --boss $$boss --minutes 2 --runs 200 || exit; done
	./lanternfall sim --faults --gallery --from 4 --minutes 5 --runs 200
	./lanternfall sim --faults --mode studio --runs 200
	./lanternfall sim --faults --players 16 --minutes 2 --runs 20
	go test -tags soak -v -count 1 -timeout 1h -run Loop ./game/sim
	go test -tags soak -v -count 1 -run Sabotage ./game/sim
	go test -tags soak -v -count 1 -timeout 1h -run 'Relic|Rooms' ./game/sim -stacked-runs 100

soak-hide: build
	set -e; for players in 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16; do \
		./lanternfall sim --faults --mode hide --players $$players --seed $${players}000 --runs 34; \
	done
	go test -tags soak -v -count 1 -timeout 1h -run FindRates ./game/mode/hide

soak-draw: build
	set -e; for players in 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16; do \
		./lanternfall sim --faults --mode draw --players $$players --seed $${players}000 --runs 14; \
	done

# Needs Linux, root, iproute2 and nftables.
soak-lan:
	go test -tags soak -v -count 1 -timeout 1h -run '^TestLAN' -bench '^BenchmarkLAN' -benchtime 1000x ./ui/cli

# It comes last, because it fails: docs/balance.md says by how much.
soak-footwork:
	go test -tags soak -v -count 1 -timeout 1h -run Footwork ./game/sim
