//go:build unix && !linux

package program

import (
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

// watchInterval is long because each look at the memory starts a process.
const watchInterval = 100 * time.Millisecond

func groupAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// usage adds up the group's processes.
func (g *group) usage() (used usage) {
	table, _ := exec.Command("/bin/ps", "-A", "-o", "pgid=", "-o", "rss=", "-o", "time=").Output()
	for line := range strings.Lines(string(table)) {
		var group, kibibytes, minutes int
		var seconds float64
		if n, _ := fmt.Sscanf(line, "%d %d %d:%f", &group, &kibibytes, &minutes, &seconds); n >= 2 && group == g.cmd.Process.Pid {
			used.memory += int64(kibibytes) << 10
			used.processor += time.Duration((60*float64(minutes) + seconds) * float64(time.Second))
		}
	}
	return used
}

// Adopt does nothing here: a process that leaves its group cannot be followed.
func Adopt() (sweep func()) { return func() {} }
