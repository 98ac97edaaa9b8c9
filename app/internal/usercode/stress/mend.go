package stress

import (
	"strings"

	"boardlab/app/internal/usercode/protocol"
)

// mend changes a request that clang refused into one that it may take, and
// reports whether it could. No mend moves a line.
func mend(req *request, errors []diagnostic) bool {
	before := *req
	for _, d := range errors {
		switch {
		case protocol.HasAny(d.text, "is ambiguous", "as different kind of symbol") && strings.HasPrefix(d.text, "re"):
			req.Source = rename(req.Source, d.quoted())
		case strings.HasPrefix(d.text, "a type specifier is required"):
			req.Source = editLine(req.Source, d.line, typeMain)
		case strings.HasPrefix(d.text, "variable-sized object"):
			req.Source = editLine(req.Source, d.line, clearArray)
		case protocol.HasAny(d.text, "undeclared identifier", "in namespace 'std'", "no template named", "undefined template", "unknown type name", "signature mismatch"):
			// GCC's headers include one another more freely.
			req.AllHeaders = !strings.Contains(req.Source, "bits/stdc++.h")
		}
		if protocol.HasAny(d.text, "in 'std::", "in namespace 'std'", "'auto' not allowed", "C++2", "'ranges'", "'views'", "'ssize'", "'popcount'", "'erase", "'span'", "'format'", "'concept'") {
			req.Modern = true
		}
	}
	return req.Source != before.Source || req.AllHeaders != before.AllHeaders || req.Modern != before.Modern
}

func editLine(source string, number int, edit func(string) string) string {
	lines := strings.Split(source, "\n")
	if 0 < number && number <= len(lines) {
		lines[number-1] = edit(lines[number-1])
	}
	return strings.Join(lines, "\n")
}

func typeMain(line string) string {
	if strings.HasPrefix(strings.TrimSpace(line), "main") {
		return "int " + line
	}
	return line
}

// clearArray turns the first "a[n] = {0};" into "a[n];" and a memset.
func clearArray(line string) string {
	declaration, rest, _ := strings.Cut(line, "{")
	values, rest, _ := strings.Cut(rest, "}")
	others, rest, ended := strings.Cut(strings.TrimLeft(rest, " }"), ";")
	declaration = strings.TrimRight(declaration, " =")
	name := declaration
	for strings.HasSuffix(name, "]") && strings.Contains(name, "[") {
		name = strings.TrimSpace(name[:strings.LastIndexByte(name, '[')])
	}
	if !ended || name == declaration || strings.Trim(strings.Replace(values, "false", "0", 1), " {0,") != "" {
		return line
	}
	name = name[strings.LastIndexAny(name, " \t,*>")+1:]
	return declaration + others + "; __builtin_memset(" + name + ", 0, sizeof " + name + ");" + rest
}

// rename adds "_" to a global whose name the library also uses, such as
// "queue". It spares members, qualified names and headers.
func rename(source, name string) string {
	if name == "" {
		return source
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(source, name)
		out.WriteString(before)
		if !found {
			return out.String()
		}
		head := out.String()
		out.WriteString(name)
		whole := (head == "" || !isWordByte(head[len(head)-1])) && (after == "" || !isWordByte(after[0]))
		spared := strings.HasSuffix(head, ".") || strings.HasSuffix(head, "->") || strings.HasSuffix(head, "std::") ||
			strings.Contains(head[strings.LastIndexByte(head, '\n')+1:], "#include")
		if whole && !spared {
			out.WriteByte('_')
		}
		source = after
	}
}

func isWordByte(b byte) bool {
	return b == '_' || '0' <= b && b <= '9' || 'a' <= b|0x20 && b|0x20 <= 'z'
}
