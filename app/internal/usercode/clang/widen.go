package clang

import (
	"regexp"
	"slices"
	"strings"
)

// widened maps the library's names that are tied to long, or to size_t, to their 64-bit twins.
var widened = map[string]string{
	"size_t": "__size64", "ssize_t": "__long64", "ptrdiff_t": "__long64", "SIZE_MAX": "(~0ULL)",
	"ulong": "__size64", "uintptr_t": "__size64", "uint_fast16_t": "__size64", "uint_fast32_t": "__size64",
	"intptr_t": "__long64", "int_fast16_t": "__long64", "int_fast32_t": "__long64",
	"LONG_MAX": "__LONG_LONG_MAX__", "LONG_MIN": "(-__LONG_LONG_MAX__-1)", "ULONG_MAX": "(~0ULL)", "__LONG_MAX__": "__LONG_LONG_MAX__",
	"atol": "atoll", "strtol": "strtoll", "strtoul": "strtoull", "stol": "stoll", "stoul": "stoull", "labs": "llabs",
	"lround": "llround", "to_ulong": "to_ullong",
	"__builtin_popcountl": "__builtin_popcountll", "__builtin_clzl": "__builtin_clzll", "__builtin_ctzl": "__builtin_ctzll",
}

// sizeMethods are those of containers and strings that may return a size_t.
var sizeMethods = strings.Fields("size length count capacity find rfind find_first_of find_last_of find_first_not_of find_last_not_of")

var (
	longLiteral = regexp.MustCompile(`^(?:0[xX][\da-fA-F']+|0[bB][01']+|\d[\d']*)[uU]?[lL][uU]?$`)
	conversion  = regexp.MustCompile(`%(%|[-+ #0]*\*?\d*(?:\.\*?\d*)?)(I64|hh|h|ll|l|L|z|t|j)?([a-zA-Z[]?)`)
)

// widen gives long and size_t 64 bits, as they have at a judge. The toolchain has
// a library only for 32-bit WebAssembly.
func (s source) widen(cpp bool) {
	redefinesLong := s.find("define", "long") >= 0
	for i, t := range s {
		switch {
		case t.word == "long" && redefinesLong:
		case t.directive == "include" || t.directive == "pragma":
		case t.word == "long":
			s.widenLong(i)
		case longLiteral.MatchString(t.word):
			s[i].text = strings.NewReplacer("l", "LL", "L", "LL").Replace(t.word)
		case t.word == "size_t" && s.mustStayNarrow(i):
		case widened[t.word] != "":
			s[i].text = strings.Replace(t.text, t.word, widened[t.word], 1)
		case strings.HasPrefix(t.word, `"`):
			s[i].text = strings.Replace(t.text, t.word, widenFormat(t.word), 1)
		case t.word == "size_type" && s.is(i-1, "::"):
			s.replaceQualified(i, "__size64")
		case t.word == "npos" && s.isMember(i):
			s[i].text += "->*__wide()"
		}
	}
	// Calls come last, as they wrap tokens that the cases above replace.
	for i, t := range s {
		switch {
		case !s.is(i+1, "("):
		case t.word == "strlen" && !isName(s.word(i-1)):
			s.wrap(span{s.qualifiedStart(i), s.closing(i + 1)}, "((__size64)", ")")
		case cpp && s.givesSize(i):
			s[s.closing(i+1)].text += "->*__wide()"
		case s.is(i, "printf", "fprintf", "sprintf", "snprintf"):
			s.fitArguments(s.arguments(i + 1))
		}
	}
}

func (s source) widenLong(i int) {
	for _, step := range []int{-1, 1} {
		k := i + step
		for s.is(k, "unsigned", "signed", "int", "const") && s[k].line == s[i].line {
			k += step
		}
		if s.is(k, "long", "double") && s[k].directive == s[i].directive {
			return
		}
	}
	s[i].text = "long long"
}

// mustStayNarrow reports whether a size_t has to match the library's own: in a
// template's parameters, or in operator new.
func (s source) mustStayNarrow(i int) bool {
	for k := i; k >= 0 && !s.is(k, ";", "{", "}", ">", ")"); k-- {
		if s.is(k, "template", "operator") {
			return s.is(k, "template") || s.is(k+1, "new", "delete")
		}
	}
	return false
}

// qualifiedStart returns where a name such as std::vector<int>::size_type starts.
func (s source) qualifiedStart(i int) int {
	for s.is(i-1, "::") && (isName(s.word(i-2)) || s.is(i-2, ">")) {
		i -= 2
		for depth := 0; i > 0 && (depth > 0 || s.is(i, ">")); i-- {
			depth += strings.Count(s[i].word, ">") - strings.Count(s[i].word, "<")
		}
	}
	return i
}

func (s source) replaceQualified(i int, text string) {
	first := s.qualifiedStart(i)
	if s.is(first-1, "typename") {
		first--
	}
	for k := first; k < i; k++ {
		s[k].text = ""
	}
	s[i].text = text
}

// givesSize reports whether the call at i may give a size_t that is used as a number.
func (s source) givesSize(i int) bool {
	after := s.closing(i+1) + 1
	if !s.is(i-1, ".", "->") {
		return s.is(i, "size") && s.is(after, "-", "*")
	}
	return slices.Contains(sizeMethods, s[i].word) && !s.is(after, ".", "->", "[", "(", "++", "--") && s.find("void", s[i].word) < 0
}

// widenFormat turns %ld, %Ld and %zu into %lld and %llu. It reads %I64d as glibc
// does: a flag, a width of 64, and an int.
func widenFormat(literal string) string {
	return conversion.ReplaceAllStringFunc(literal, func(whole string) string {
		switch part := conversion.FindStringSubmatch(whole); {
		case !isInteger(part):
		case part[2] == "l" || part[2] == "L" || part[2] == "z" || part[2] == "t":
			return "%" + part[1] + "ll" + part[3]
		case part[2] == "I64":
			return "%64" + part[3]
		}
		return whole
	})
}

func isInteger(conversion []string) bool {
	return conversion[1] != "%" && conversion[3] != "" && strings.ContainsAny(conversion[3], "diuxXoc")
}

// fitArguments casts each integer of a printf to its conversion's width. Here, but
// not on x86-64, one of another width would spoil those after it.
func (s source) fitArguments(arguments []span) {
	format := slices.IndexFunc(arguments, func(a span) bool { return strings.HasPrefix(s.word(a.first), `"`) })
	if format < 0 || arguments[format].first != arguments[format].last {
		return
	}
	conversions := conversion.FindAllStringSubmatch(strings.ReplaceAll(s[arguments[format].first].text, "%%", ""), -1)
	values := arguments[format+1:]
	if len(conversions) != len(values) {
		return
	}
	for k, part := range conversions {
		switch {
		case !isInteger(part) || values[k].first > values[k].last || s.is(values[k].last, "__VA_ARGS__"):
		case part[2] == "ll" || part[2] == "j":
			s.wrap(values[k], "__printed(__long64, (", "))")
		default:
			s.wrap(values[k], "__printed(__signed32, (", "))")
		}
	}
}

// mixesLongs reports whether a source may call max or min with a long and a long
// long, which GCC refuses. Once it is widened they are one type.
func (s source) mixesLongs() bool {
	var long, longLong bool
	for i, t := range s {
		suffix := strings.ToLower(strings.TrimLeft(t.word, "0123456789"))
		switch {
		case s.is(i, "int64_t", "uint64_t", "size_t") || longLiteral.MatchString(t.word):
			long = true
		case t.word == "long":
			long, longLong = long || t.text != t.word, longLong || t.text == t.word
		case suffix != strings.ToLower(t.word) && strings.Contains(suffix, "ll"):
			longLong = true
		}
	}
	return long && longLong && s.lineOf("max", "min") > 0
}
