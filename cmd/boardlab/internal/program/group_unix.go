//go:build unix

package program

import (
	"errors"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"syscall"

	"golang.org/x/sys/unix"

	"boardlab/solver/words"
)

// A group is a process with all that it starts: a process group.
type group struct {
	cmd *exec.Cmd
}

func startGroup(cmd *exec.Cmd) (*group, error) {
	g := &group{cmd}
	cmd.SysProcAttr, cmd.Cancel = groupAttributes(), g.kill
	return g, cmd.Start()
}

func (g *group) kill() error {
	_ = unix.Kill(-g.cmd.Process.Pid, unix.SIGKILL)
	return g.cmd.Process.Kill() // it may have moved to another group
}

func (g *group) leaderEnded() bool {
	return errors.Is(g.cmd.Process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}

// totalUsage is that of a finished run, with its peak of memory if known.
func (g *group) totalUsage() usage {
	state := g.cmd.ProcessState
	used := usage{processor: state.UserTime() + state.SystemTime()}
	// The peak counts from before exec, and so from our own size.
	var ours syscall.Rusage
	if theirs, ok := state.SysUsage().(*syscall.Rusage); ok && syscall.Getrusage(syscall.RUSAGE_SELF, &ours) == nil && theirs.Maxrss > ours.Maxrss {
		if used.memory = theirs.Maxrss; runtime.GOOS != "darwin" {
			used.memory <<= 10
		}
	}
	return used
}

// close ends whatever outlived the leader.
func (g *group) close() {
	if unix.Kill(-g.cmd.Process.Pid, unix.SIGKILL) == nil {
		reap(-g.cmd.Process.Pid)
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
	return explainStatus(runtime.GOOS, uint32(state.ExitCode()))
}

func wasInterrupted(state *os.ProcessState) bool {
	status, ok := state.Sys().(syscall.WaitStatus)
	return ok && status.Signaled() && slices.Contains([]syscall.Signal{unix.SIGINT, unix.SIGTERM, unix.SIGHUP}, status.Signal())
}

func notExecutable(err error) bool { return errors.Is(err, unix.ENOEXEC) }
