package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"regexp"
	"strings"

	"boardlab/cmd/internal/server"
)

// shell returns the page around the app, and the one function that go-app asks of it.
func (s Sources) shell(o Options) (Files, error) {
	base, err := cleanBase(o.Base)
	if err != nil {
		return nil, err
	}
	page, err := template.New("index").Parse(string(s.index))
	if err != nil {
		return nil, err
	}
	var index bytes.Buffer
	errIndex := page.Execute(&index, map[string]any{
		"Base": base, "Policy": server.Policy, "Size": len(s.files[appWasm]), "Description": description,
		"Loading": loading, "NoScript": noScript, "LoadFailed": loadFailed, "Stopped": stopped, "Reload": reload,
	})
	prefix := strings.TrimSuffix(base, "/")
	env, errEnv := json.Marshal(map[string]string{
		"BOARDLAB_VERSION": o.Version, "BOARDLAB_RUNNERS": s.runners.catalogue, "BOARDLAB_EDITOR": s.runners.editor,
		"GOAPP_ROOT_PREFIX": prefix, "GOAPP_STATIC_RESOURCES_URL": prefix, "GOAPP_INTERNAL_URLS": "null",
	})
	script := fmt.Appendf(nil, "function goappGetenv(name) { return %s[name]; }\n", env)
	return Files{"index.html": index.Bytes(), "app.js": script}, errors.Join(errIndex, errEnv)
}

// cleanBase returns a path with a slash at each end.
func cleanBase(base string) (string, error) {
	clean := strings.TrimSuffix("/"+strings.TrimPrefix(base, "/"), "/") + "/"
	if !regexp.MustCompile(`^(/\.*[\w~-][\w.~-]*)*/$`).MatchString(clean) {
		return "", fmt.Errorf("the base %q is not a path of Latin letters, digits and -._~, such as /boardlab/", base)
	}
	return clean, nil
}
