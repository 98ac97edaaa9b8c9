package program

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"boardlab/solver/judge"
)

func alive(t *testing.T, pid string) bool {
	t.Helper()
	if _, err := strconv.Atoi(pid); err != nil {
		t.Fatalf("%q is not a process id", pid)
	}
	_, err := os.Stat("/proc/" + pid)
	return err == nil
}

func TestChildHoldingThePipesIsKilled(t *testing.T) {
	defer Adopt()()
	pid, err := actor(t, roomy, "parent").Run(t.Context(), "")
	if err != nil || alive(t, pid) {
		t.Errorf("child %s outlives the run (%v)", pid, err)
	}
}

func TestSweepFindsADaemonAndSparesOthers(t *testing.T) {
	if _, err := exec.LookPath("setsid"); err != nil {
		t.Skip("setsid is not installed")
	}
	bystander := exec.Command("sleep", "60")
	bystander.SysProcAttr = groupAttributes()
	if err := bystander.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = bystander.Process.Kill(), bystander.Wait() }()

	sweep := Adopt()
	// The daemon reports once it has left the group, and keeps standard error.
	p, err := New([]string{"sh", "-c", `echo $(setsid sh -c 'echo $$; exec sleep 60 >&2' &)`}, roomy)
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	output, err := p.Run(t.Context(), "")
	daemon := strings.TrimSpace(output)
	if err != nil || !alive(t, daemon) {
		t.Errorf("daemon %q did not get away (%v)", daemon, err)
	}
	sweep()
	if alive(t, daemon) {
		t.Error("the daemon is left behind")
	}
	if !alive(t, strconv.Itoa(bystander.Process.Pid)) {
		t.Error("a child from before Adopt was killed")
	}
}

func TestDeathBySignal(t *testing.T) {
	p, err := New([]string{"sh", "-c", "kill -FPE $$"}, roomy)
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	if _, err := p.Run(t.Context(), ""); err == nil || !strings.Contains(err.Error(), "SIGFPE (division by zero)") {
		t.Errorf("got %v", err)
	}
}

func TestDyingOfCtrlCBeforeWeHearItIsNoCrash(t *testing.T) {
	pidFile := filepath.Join(t.TempDir(), "pid")
	p, err := New([]string{"sh", "-c", `echo $$ > "$0"; kill -TERM $$`, pidFile}, roomy)
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	p.interruptDelay = patient
	ctx, interrupt := context.WithCancel(t.Context())
	go func() {
		defer interrupt()
		for ; ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
			pid, _ := os.ReadFile(pidFile)
			if _, err := os.Stat("/proc/" + strings.TrimSpace(string(pid))); err != nil {
				return
			}
		}
	}()
	if _, err := p.Run(ctx, ""); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}

	p.interruptDelay = 0
	if _, err := p.Run(t.Context(), ""); err == nil || !strings.Contains(err.Error(), "SIGTERM") {
		t.Errorf("with no interrupt of ours: %v", err)
	}
}

func TestOnlyMemoryInUseCounts(t *testing.T) {
	var ours syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &ours); err != nil {
		t.Fatal(err)
	}
	limit := max(100<<20, ours.Maxrss<<10) // a peak below our own cannot be seen afterwards
	for role, fault := range map[string]bool{"reserves-memory": false, "eats-memory-briefly": true} {
		_, err := actor(t, limited(patient, limit), role, strconv.FormatInt(limit, 10)).Run(t.Context(), "")
		if (judge.KindOf(err) == judge.MemoryLimit) != fault || !fault && err != nil {
			t.Errorf("%s: got %v", role, err)
		}
	}
}
