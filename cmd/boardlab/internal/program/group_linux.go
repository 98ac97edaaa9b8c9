package program

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// watchInterval is short enough to stop a runaway long before it does harm.
const watchInterval = 20 * time.Millisecond

// groupAttributes also has the program die with us, should we be killed outright.
func groupAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// usage adds up the leader and its descendants; see proc_pid_stat(5).
func (g *group) usage() (used usage) {
	const clockTick = 10 * time.Millisecond
	for pids := []int{g.cmd.Process.Pid}; len(pids) > 0; pids = append(pids[1:], children(pids[0])...) {
		stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pids[0])) // the process may be gone
		afterName := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		field := func(number int) int64 {
			n, _ := strconv.ParseInt(afterName[number-3], 10, 64)
			return n
		}
		if len(afterName) >= 22 {
			used.processor += time.Duration(field(14)+field(15)+field(16)+field(17)) * clockTick
			used.memory += field(24) * int64(os.Getpagesize())
		}
	}
	return used
}

// Adopt makes this process the parent of every orphan below it, so that even a
// daemon, which leaves its group, can be found. Call sweep after the last run:
// it kills every child that has appeared outside our own group.
func Adopt() (sweep func()) {
	inherited := children(os.Getpid()) // such as the shell's >(tee log)
	if unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) != nil {
		return func() {}
	}
	return func() {
		for found := true; found; { // each death may leave us new orphans
			found = false
			for _, pid := range children(os.Getpid()) {
				group, err := unix.Getpgid(pid)
				if err == nil && group != unix.Getpgrp() && !slices.Contains(inherited, pid) && unix.Kill(pid, unix.SIGKILL) == nil {
					reap(pid)
					found = true
				}
			}
		}
	}
}

func children(parent int) (pids []int) {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", parent))
	for _, list := range lists {
		text, _ := os.ReadFile(list) // the thread may be gone
		for field := range strings.FieldsSeq(string(text)) {
			if pid, err := strconv.Atoi(field); err == nil {
				pids = append(pids, pid)
			}
		}
	}
	return pids
}
