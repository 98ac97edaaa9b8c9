# Settings, as in "make run ADDR=:8080". docs/hosting.md explains them.
ADDR       ?= 127.0.0.1:8000
BASE       ?= /
PREFIX     ?= $(HOME)/.local
PUBLIC_URL ?=
VERSION    ?=
QUICK      ?=

BUILD = go run ./cmd/internal/build --version="$(VERSION)" --public-url="$(PUBLIC_URL)"$(if $(filter-out 0,$(QUICK)), --quick)

# Releases are built this way. Doing the same everywhere compiles each package once.
export CGO_ENABLED := 0
export GOFLAGS := $(shell go env GOFLAGS) -trimpath

# What runs in the browser.
PAGE = ./app/... ./cmd/wasm/...

# What has code of its own for Windows.
WINDOWS = ./cmd/boardlab/internal/program ./cmd/internal/locale

# The runtimes that run solutions on the page, and the scripts' linters.
PACKAGES = web/node_modules/.package-lock.json

.PHONY: build run site dist install test lint agreement bench train bot-table clean runners

$(PACKAGES): web/package.json web/package-lock.json
	@cd web && npm ci --include=dev --prefer-offline --ignore-scripts --no-audit --no-fund --loglevel=error

# Without npm, or without a network, the page is built without its runners.
runners:
	@if command -v npm >/dev/null; then $(MAKE) -s $(PACKAGES) || true; fi

build: runners
	@$(BUILD) programs

run: runners
	@$(BUILD) server
	@exec bin/boardlab-serve -addr "$(ADDR)"

site: runners
	@$(BUILD) site --base="$(BASE)"

dist: $(PACKAGES)
	@$(BUILD) dist

install: runners
	@$(BUILD) programs --out="$(DESTDIR)$(PREFIX)/bin"

# Some tests build the programs, which go test's cache cannot see. Vetting is lint's job.
test: $(PACKAGES)
	go test -count=1 -vet=off -timeout 20m ./...

# The browser tests are vetted by golangci-lint alone, as their imports are huge.
lint: $(PACKAGES)
	go vet $$(go list ./... | grep -v /e2e)
	GOOS=windows go vet $(WINDOWS)
	GOOS=js GOARCH=wasm go vet $(PAGE)
	golangci-lint run ./...
	GOOS=js GOARCH=wasm golangci-lint run $(PAGE)
	cd web && npm run --silent lint

# Every program of the corpus, natively and on the page. CORPUS=FOLDER takes others.
agreement: $(PACKAGES)
	go test -count=1 -v -timeout 90m ./cmd/internal/e2e -run PageAgrees -whole-corpus -corpus="$(abspath $(CORPUS))"

# One package at a time, so that no benchmark disturbs another.
bench: $(PACKAGES)
	go test -p 1 -run '^$$' -bench . -benchmem -timeout 30m ./...

train:
	go run ./solver/lines/internal/train

bot-table:
	go run ./solver/lines/internal/table

clean:
	rm -rf bin dist
