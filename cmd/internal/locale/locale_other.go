//go:build !windows

package locale

func systemLanguages() []string { return nil }
