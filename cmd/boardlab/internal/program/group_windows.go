package program

import (
	"errors"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"boardlab/solver/words"
)

// watchInterval is short enough to stop a runaway long before it does harm.
const watchInterval = 20 * time.Millisecond

var (
	// os/exec keeps no handle to the first thread, which ResumeThread needs.
	ntResumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

	// The wrappers in x/sys take a uintptr, which would not follow a moving stack.
	kernel32            = windows.NewLazySystemDLL("kernel32.dll")
	setJobInformation   = kernel32.NewProc("SetInformationJobObject")
	queryJobInformation = kernel32.NewProc("QueryInformationJobObject")
)

// A group is a process with all that it starts: a job object. Windows ends the
// job when its handle closes, even if we are killed outright.
type group struct {
	cmd *exec.Cmd
	job windows.Handle
}

func startGroup(cmd *exec.Cmd) (*group, error) {
	job, err := newJob()
	if err != nil {
		return nil, err
	}
	g := &group{cmd, job}

	// The program inherits this mode, and fails without waiting for a click on a dialog.
	windows.SetErrorMode(windows.SEM_FAILCRITICALERRORS | windows.SEM_NOGPFAULTERRORBOX | windows.SEM_NOOPENFILEERRORBOX)
	// Suspended, it starts nothing before it is in the job. In a console group
	// of its own, it does not get our Ctrl-C and so seem to crash.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	cmd.Cancel = g.kill
	if err := cmd.Start(); err != nil {
		g.close()
		return nil, err
	}
	if err := resumeIn(job, cmd.Process); err != nil {
		_ = g.kill()
		_ = cmd.Wait()
		g.close()
		return nil, err
	}
	return g, nil
}

func newJob() (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	if ok, _, err := setJobInformation.Call(uintptr(job), windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), unsafe.Sizeof(limits)); ok == 0 {
		_ = windows.CloseHandle(job)
		return 0, err
	}
	return job, nil
}

func resumeIn(job windows.Handle, process *os.Process) error {
	var failure error
	err := process.WithHandle(func(handle uintptr) {
		if failure = windows.AssignProcessToJobObject(job, windows.Handle(handle)); failure != nil {
			return
		}
		if status, _, _ := ntResumeProcess.Call(handle); status != 0 {
			failure = windows.NTStatus(status)
		}
	})
	return errors.Join(err, failure)
}

func (g *group) kill() error {
	_ = windows.TerminateJobObject(g.job, 1)
	return g.cmd.Process.Kill() // it may not be in the job yet
}

// leaderEnded relies on Wait, which gives up the process's handle.
func (g *group) leaderEnded() bool { return g.cmd.Process.WithHandle(func(uintptr) {}) != nil }

func (g *group) usage() usage { return g.totalUsage() }

// totalUsage has the most bytes that the job has had committed.
func (g *group) totalUsage() usage {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	var times struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		user, kernel time.Duration // in units of 100 ns
		_            [32]byte
	}
	_, _, _ = queryJobInformation.Call(uintptr(g.job), windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), unsafe.Sizeof(limits), 0)
	_, _, _ = queryJobInformation.Call(uintptr(g.job), windows.JobObjectBasicAccountingInformation, uintptr(unsafe.Pointer(&times)), unsafe.Sizeof(times), 0)
	return usage{int64(limits.PeakJobMemoryUsed), 100 * (times.user + times.kernel)}
}

// close ends whatever outlived the leader.
func (g *group) close() { _ = windows.CloseHandle(g.job) }

// Adopt does nothing here: no process can leave its job.
func Adopt() (sweep func()) { return func() {} }

func explainExit(state *os.ProcessState) words.Message {
	return explainStatus(runtime.GOOS, uint32(state.ExitCode()))
}

func wasInterrupted(state *os.ProcessState) bool {
	return windows.NTStatus(state.ExitCode()) == windows.STATUS_CONTROL_C_EXIT
}

func notExecutable(err error) bool {
	return errors.Is(err, windows.ERROR_BAD_EXE_FORMAT) || errors.Is(err, windows.ERROR_EXE_MACHINE_TYPE_MISMATCH)
}
