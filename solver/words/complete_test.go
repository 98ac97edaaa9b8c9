package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var (
	slot = regexp.MustCompile(`\{(\d+)((?:\|[^|}]*)*)\}`)
	word = regexp.MustCompile(`[a-z]+`)
)

// TestEveryPhraseIsTranslated reads the whole module's source, so a phrase
// needs no registration to be checked.
func TestEveryPhraseIsTranslated(t *testing.T) {
	files, found := token.NewFileSet(), 0
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if texts, ok := phraseLiteral(node); ok {
				found++
				if fault := untranslated(texts["En"], texts["Ru"]); fault != "" {
					t.Errorf("%s: %s", files.Position(node.Pos()), fault)
				}
			}
		}
		return nil
	})
	if err != nil || found == 0 {
		t.Fatalf("found %d phrases: %v", found, err)
	}
}

func phraseLiteral(node ast.Node) (texts map[string]string, ok bool) {
	literal, ok := node.(*ast.CompositeLit)
	if !ok {
		return nil, false
	}
	texts = map[string]string{}
	for _, element := range literal.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			if key, ok := pair.Key.(*ast.Ident); ok && (key.Name == "En" || key.Name == "Ru") {
				texts[key.Name] = constantText(pair.Value)
			}
		}
	}
	return texts, len(texts) > 0
}

func constantText(expression ast.Expr) (text string) {
	for node := range ast.Preorder(expression) {
		if literal, ok := node.(*ast.BasicLit); ok {
			part, _ := strconv.Unquote(literal.Value)
			text += part
		}
	}
	return text
}

func untranslated(en, ru string) string {
	enArgs, enAgrees := arguments(en, 2)
	ruArgs, ruAgrees := arguments(ru, 3)
	switch {
	case en == "" || ru == "":
		return "a language is missing"
	case en == ru && len(word.FindAllString(en, -1)) > 2:
		return "the Russian is a copy of the English"
	case !maps.Equal(enArgs, ruArgs):
		return "the languages use different arguments"
	case !enAgrees || !ruAgrees:
		return "a plural needs two forms in English and three in Russian"
	}
	return ""
}

func arguments(template string, forms int) (used map[string]bool, agrees bool) {
	used, agrees = map[string]bool{}, true
	for _, match := range slot.FindAllStringSubmatch(template, -1) {
		used[match[1]] = true
		agrees = agrees && (match[2] == "" || strings.Count(match[2], "|") == forms)
	}
	return used, agrees
}
