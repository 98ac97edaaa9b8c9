//go:build js && wasm

package botworker

import (
	"archive/zip"
	"bytes"
	"context"
	"io"
	"time"

	"boardlab/app/internal/botcall"
)

func pack(_ context.Context, files []botcall.File, _ func([]byte)) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, file := range files {
		// None of this can fail, as a Buffer takes every write.
		entry, _ := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: time.Now()})
		_, _ = io.WriteString(entry, file.Text)
	}
	_ = archive.Close()
	return packed.Bytes()
}
