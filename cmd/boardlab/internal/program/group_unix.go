//go:build unix

package program

import (
	"errors"
	"os"
	"syscall"

	"golang.org/x/sys/unix"

	"boardlab/solver/words"
)

// A group is a process with all that it starts: a process group.
type group struct {
	leader *os.Process
}

func startGroup(path string, args []string, attr *os.ProcAttr) (*group, error) {
	attr.Sys = groupAttributes()
	leader, err := os.StartProcess(path, args, attr)
	return &group{leader}, err
}

func (g *group) kill() {
	_ = unix.Kill(-g.leader.Pid, unix.SIGKILL)
	_ = g.leader.Kill() // it may have moved to another group
}

// close ends whatever outlived the leader.
func (g *group) close() {
	if unix.Kill(-g.leader.Pid, unix.SIGKILL) == nil {
		reap(-g.leader.Pid)
	}
}

// reap waits for those of the processes that are our children; see Adopt.
func reap(pid int) {
	for {
		if _, err := unix.Wait4(pid, nil, 0, nil); err != nil && !errors.Is(err, unix.EINTR) {
			return
		}
	}
}

func explainExit(state *os.ProcessState) words.Message {
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		if name := unix.SignalName(status.Signal()); name != "" {
			return explainSignal(name)
		}
		return bySignal.With(int(status.Signal()))
	}
	return explainStatus(uint32(state.ExitCode()))
}

func notExecutable(err error) bool { return errors.Is(err, unix.ENOEXEC) }
