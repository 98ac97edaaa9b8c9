package program

import (
	"errors"
	"os"
	"sync"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"

	"boardlab/solver/words"
)

var (
	// os.StartProcess keeps no handle to the first thread, which ResumeThread needs.
	ntResumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

	// The wrapper in x/sys takes a uintptr, which would not follow a moving stack.
	setJobInformation = windows.NewLazySystemDLL("kernel32.dll").NewProc("SetInformationJobObject")
)

// A group is a process with all that it starts: a job object. Windows ends the
// job when its handle closes, even if we are killed outright.
type group struct {
	leader *os.Process
	kill   func()
}

func startGroup(path string, args []string, attr *os.ProcAttr) (*group, error) {
	job, err := newJob()
	if err != nil {
		return nil, err
	}
	g := &group{kill: sync.OnceFunc(func() { _ = windows.CloseHandle(job) })}

	// The program inherits this mode, and fails without waiting for a click on a dialog.
	windows.SetErrorMode(windows.SEM_FAILCRITICALERRORS | windows.SEM_NOGPFAULTERRORBOX | windows.SEM_NOOPENFILEERRORBOX)
	// Suspended, it starts nothing before it is in the job. In a console group
	// of its own, it does not get our Ctrl-C and so seem to crash.
	attr.Sys = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	if g.leader, err = os.StartProcess(path, args, attr); err != nil {
		g.kill()
		return nil, err
	}
	if err := resumeIn(job, g.leader); err != nil {
		_ = g.leader.Kill()
		_, _ = g.leader.Wait()
		g.kill()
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

// close ends whatever outlived the leader.
func (g *group) close() { g.kill() }

// Adopt does nothing here: no process can leave its job.
func Adopt() (sweep func()) { return func() {} }

func explainExit(state *os.ProcessState) words.Message {
	return explainStatus(uint32(state.ExitCode()))
}

func notExecutable(err error) bool {
	return errors.Is(err, windows.ERROR_BAD_EXE_FORMAT) || errors.Is(err, windows.ERROR_EXE_MACHINE_TYPE_MISMATCH)
}
