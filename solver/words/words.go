// Package words holds what Boardlab says to people as values, so that the
// terminal and the page can each put them in the reader's language.
package words

import "strings"

// Lang is a language that every Phrase is written in.
type Lang string

// The languages, by their BCP 47 tags.
const (
	English Lang = "en"
	Russian Lang = "ru"
)

// Match picks a language for the first of the tags that it knows, such as
// "ru-RU" or "en_US.UTF-8". The default is English.
func Match(tags ...string) Lang {
	for _, tag := range tags {
		if end := strings.IndexAny(tag, "-_.@"); end >= 0 {
			tag = tag[:end]
		}
		if lang := Lang(strings.ToLower(tag)); lang == English || lang == Russian {
			return lang
		}
	}
	return English
}

// A Phrase is one text in every language.
//
// "{0}" stands for the first argument. "{0|cell|cells}" stands for the word
// that agrees with that number; Russian has three forms, for 1, 2 and 5.
// Other braces are plain text.
type Phrase struct {
	En, Ru string
}

// With fills in the phrase's arguments. Each is an int, a string, a *Phrase, a
// Message, or a []Message, which is joined by commas.
func (p *Phrase) With(args ...any) Message { return Message{p, args} }

// In returns a phrase that has no arguments.
func (p *Phrase) In(lang Lang) string { return p.With().In(lang) }

// A Message is a phrase with its arguments. The zero Message says nothing.
type Message struct {
	Phrase *Phrase
	Args   []any
}

// In returns the message's text. String arguments pass through Printable, so
// they may come from anyone.
func (m Message) In(lang Lang) string {
	switch {
	case m.Phrase == nil:
		return ""
	case lang == Russian:
		return expand(m.Phrase.Ru, m.Args, lang)
	default:
		return expand(m.Phrase.En, m.Args, English)
	}
}

// Error returns the English text, and lets a message travel as an error until
// errors.As finds it for translation.
func (m Message) Error() string { return m.In(English) }
