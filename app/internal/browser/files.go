package browser

import (
	"image"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Download offers bytes to the user as a file.
func Download(name, mediaType string, content []byte) {
	const started = time.Minute // by when the browser has surely taken the bytes
	address := objectURL(mediaType, content)
	anchor := Document().Call("createElement", "a")
	anchor.Set("href", address)
	anchor.Set("download", name)
	anchor.Call("click")
	time.AfterFunc(started, func() { revoke(address) })
}

// Blob wraps a JavaScript string or byte array, without copying it into Go.
func Blob(mediaType string, content app.Value) app.Value {
	return app.Window().Get("Blob").New(app.Window().Get("Array").Call("of", content), map[string]any{"type": mediaType})
}

// Read returns the contents of a File or a Blob. It blocks.
func Read(blob app.Value) ([]byte, error) {
	buffer, err := await(func() app.Value { return blob.Call("arrayBuffer") })
	if err != nil {
		return nil, err
	}
	content := make([]byte, buffer.Get("byteLength").Int())
	app.CopyBytesToGo(content, app.Window().Get("Uint8Array").New(buffer))
	return content, nil
}

// A Canvas is a drawing that the browser has turned into pixels.
type Canvas struct {
	canvas, context app.Value
	size            image.Point
}

// Rasterise paints an SVG document at a size in pixels. It blocks.
func Rasterise(svg string, size image.Point) (Canvas, error) {
	address := objectURL("image/svg+xml", []byte(svg))
	defer revoke(address)
	picture := app.Window().Get("Image").New()
	picture.Set("src", address)
	if _, err := await(func() app.Value { return picture.Call("decode") }); err != nil {
		return Canvas{}, err
	}
	c := Canvas{size: size}
	err := try(func() {
		c.canvas = app.Window().Get("OffscreenCanvas").New(size.X, size.Y)
		c.context = c.canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
		c.context.Call("drawImage", picture, 0, 0, size.X, size.Y)
	})
	return c, err
}

// PNG encodes the canvas. It blocks.
func (c Canvas) PNG() ([]byte, error) {
	blob, err := await(func() app.Value { return c.canvas.Call("convertToBlob") })
	if err != nil {
		return nil, err
	}
	return Read(blob)
}

// Pixels copies the canvas, which must be opaque, into Go.
func (c Canvas) Pixels() (*image.RGBA, error) {
	pixels := image.NewRGBA(image.Rectangle{Max: c.size})
	err := try(func() {
		app.CopyBytesToGo(pixels.Pix, c.context.Call("getImageData", 0, 0, c.size.X, c.size.Y).Get("data"))
	})
	return pixels, err
}

func objectURL(mediaType string, content []byte) string {
	bytes := app.Window().Get("Uint8Array").New(len(content))
	app.CopyBytesToJS(bytes, content)
	return app.Window().Get("URL").Call("createObjectURL", Blob(mediaType, bytes)).String()
}

func revoke(address string) { app.Window().Get("URL").Call("revokeObjectURL", address) }
