//go:build js && wasm

// Stress is the Web Worker that tests the user's code.
package main

import "boardlab/app/stressworker"

func main() { stressworker.Serve() }
