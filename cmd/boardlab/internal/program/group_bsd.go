//go:build unix && !linux

package program

import "syscall"

func groupAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// Adopt does nothing here: a process that leaves its group cannot be followed.
func Adopt() (sweep func()) { return func() {} }
