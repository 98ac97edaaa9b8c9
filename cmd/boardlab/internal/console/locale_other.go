//go:build !windows

package console

func systemLanguages() []string { return nil }
