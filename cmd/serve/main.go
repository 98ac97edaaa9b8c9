// Serve is boardlab-serve: Boardlab's page and a web server for it, in one file.
package main

import (
	"context"
	"embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"os/signal"
	"syscall"

	"boardlab/cmd/internal/locale"
	"boardlab/cmd/internal/server"
	"boardlab/solver/words"
)

// dist is empty in the checkout: cmd/internal/build lays the site over it.
//
//go:embed all:dist
var dist embed.FS

// version is stamped by the linker.
var version = "dev"

const defaultAddr = "127.0.0.1:8000"

func main() {
	site, err := fs.Sub(dist, "dist")
	if err != nil {
		panic(err)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C does not wait
	os.Exit(command{site, locale.Lang(os.Getenv), os.Stdout, os.Stderr}.run(ctx, os.Args[1:]))
}

type command struct {
	site           fs.FS
	lang           words.Lang
	stdout, stderr io.Writer
}

// run returns the exit status: 1 for a failure, 2 for a wrong call.
func (c command) run(ctx context.Context, args []string) int {
	flags := flag.NewFlagSet("boardlab-serve", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	addr := flags.String("addr", defaultAddr, "")
	showVersion := flags.Bool("version", false, "")

	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprintln(c.stdout, usage.With(defaultAddr).In(c.lang))
		return 0
	case err != nil:
		return c.fail(2, wrongCall.With(err.Error()))
	case flags.NArg() > 0:
		return c.fail(2, strayArgument.With(flags.Arg(0)))
	case *showVersion:
		fmt.Fprintln(c.stdout, "boardlab-serve", version)
		return 0
	}
	if _, _, err := net.SplitHostPort(*addr); err != nil {
		return c.fail(2, badAddress.With(*addr, defaultAddr))
	}
	return c.serve(ctx, *addr)
}

func (c command) serve(ctx context.Context, addr string) int {
	handler, err := server.New(c.site)
	if errors.Is(err, server.ErrNoSite) {
		return c.fail(1, noSite.With())
	} else if err != nil {
		return c.fail(1, failed.With(err.Error()))
	}

	listener, err := net.Listen("tcp", addr)
	if isAddressInUse(err) {
		return c.fail(1, addressInUse.With(addr))
	} else if err != nil {
		return c.fail(1, cannotListen.With(addr, err.Error()))
	}
	fmt.Fprintln(c.stdout, serving.With(pageURL(listener.Addr().(*net.TCPAddr))).In(c.lang))

	if err := server.Serve(ctx, listener, handler); err != nil {
		return c.fail(1, failed.With(err.Error()))
	}
	return 0
}

func (c command) fail(status int, why words.Message) int {
	fmt.Fprintln(c.stderr, "boardlab-serve:", why.In(c.lang))
	return status
}

func isAddressInUse(err error) bool {
	const onWindows = syscall.Errno(10048) // WSAEADDRINUSE
	return errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, onWindows)
}

// pageURL is an address that a browser on this machine can open.
func pageURL(addr *net.TCPAddr) string {
	if addr.IP.IsUnspecified() {
		addr = &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: addr.Port}
	}
	return "http://" + addr.String() + "/"
}
