package program

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// groupAttributes also has the program die with us, should we be killed outright.
func groupAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// Adopt makes this process the parent of every orphan below it, so that even a
// daemon, which leaves its group, can be found. Call sweep after the last run:
// it kills every child that has appeared outside our own group.
func Adopt() (sweep func()) {
	inherited := children() // such as the shell's >(tee log)
	if unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) != nil {
		return func() {}
	}
	return func() {
		for found := true; found; { // each death may leave us new orphans
			found = false
			for _, pid := range children() {
				group, err := unix.Getpgid(pid)
				if err == nil && group != unix.Getpgrp() && !slices.Contains(inherited, pid) && unix.Kill(pid, unix.SIGKILL) == nil {
					reap(pid)
					found = true
				}
			}
		}
	}
}

func children() (pids []int) {
	lists, _ := filepath.Glob("/proc/self/task/*/children")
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
