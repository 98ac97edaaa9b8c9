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

.PHONY: build run site dist install test lint bench train bot-table clean

build:
	@$(BUILD) programs

run:
	@$(BUILD) server
	@exec bin/boardlab-serve -addr "$(ADDR)"

site:
	@$(BUILD) site --base="$(BASE)"

dist:
	@$(BUILD) dist

install:
	@$(BUILD) programs --out="$(DESTDIR)$(PREFIX)/bin"

# Some tests build the programs, which go test's cache cannot see.
test:
	go test -count=1 ./...

lint:
	go vet ./...
	GOOS=windows go vet ./...
	GOOS=js GOARCH=wasm go vet $(PAGE)
	golangci-lint run ./...
	GOOS=js GOARCH=wasm golangci-lint run $(PAGE)

# One package at a time, so that no benchmark disturbs another.
bench:
	go test -p 1 -run '^$$' -bench . -benchmem -timeout 30m ./...

train:
	go run ./solver/lines/internal/train

bot-table:
	go run ./solver/lines/internal/table

clean:
	rm -rf bin dist
