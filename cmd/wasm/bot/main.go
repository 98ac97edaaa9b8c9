//go:build js && wasm

// Bot is the Web Worker that holds the Lines bot.
package main

import "boardlab/app/botworker"

func main() { botworker.Serve() }
