package link

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/own"
	"boardlab/solver/puzzles"
)

// draftName stands where a puzzle's name would, in a link to unreadable text.
const draftName = "text"

// The first letter of an optional field says what it holds.
const (
	tagTail     = 'p'
	tagAnswer   = 'a'
	tagMove     = 'm'
	tagStep     = 's'
	tagMyOutput = 'o'
	tagTitle    = 't'
	tagHidden   = 'h'
	tagGame     = 'g'
	tagDraft    = 'd'
	tagBot      = 'b'
	tagTurn     = 'n'
	tagPlayer   = 'w'
	tagLine     = 'l'
	tagMissing  = 'f'
	tagUnplayed = 'u'
	tagPlayed   = 'y'
	tagPlayedBy = 'z'
	tagScore    = 'q'
	tagSurvive  = 'r'
	tagLayout   = 'i'
	tagExpected = 'e'
)

// ratedStyles has the bot's style that each of these fields rates by.
var ratedStyles = map[byte]string{tagScore: "score", tagSurvive: "survive"}

func (s State) fields() []string {
	fields := []string{draftName}
	add := func(present bool, tag rune, value string) {
		if present {
			fields = append(fields, string(tag)+value)
		}
	}
	if s.Own {
		fields[0] = own.Name
	}
	switch p := s.Position; {
	case p.IsZero():
		add(s.Draft != "", tagDraft, packText(s.Draft))
	case own.Is(p.Puzzle):
		fields[0] = own.Name
		if text := p.Text(); len(text) <= MaxNote { // a cut one might read as another board
			add(true, tagDraft, packText(text))
			add(true, tagLayout, packText(own.LayoutOf(p)))
			add(s.Expected != "", tagExpected, packText(s.Expected))
		}
	default:
		size := packNumbers([]int{p.Grid.Rows(), p.Grid.Cols()})
		fields = []string{p.Puzzle.Spec().Name, size, packCells(p.Grid.Symbols(), p.Format().Symbols)}
		add(len(p.Tail) > 0, tagTail, packNumbers(p.Tail))
		add(len(s.Answer) > 0 && len(s.Answer) == p.Format().AnswerLen, tagAnswer, packNumbers(s.Answer))
	}
	add(len(s.Move) > 0, tagMove, packNumbers(s.Move))
	add(s.Step > 0, tagStep, strconv.Itoa(s.Step))
	add(s.MyOutput != "", tagMyOutput, packText(s.MyOutput))
	add(s.Title != "", tagTitle, packText(s.Title))
	add(s.Hidden, tagHidden, "")
	add(s.Playing && s.isLines(), tagGame, fmt.Sprintf("%x", s.Seed))
	add(s.Bot != "", tagBot, packText(s.Bot))
	add(s.Turn.Number > 0, tagTurn, packNumbers([]int{s.Turn.Number, s.Turn.Of}))
	add(s.Turn.Player != "", tagPlayer, packText(s.Turn.Player))
	add(s.Turn.Line > 0, tagLine, strconv.Itoa(s.Turn.Line))
	add(s.Turn.Missing, tagMissing, "")
	add(s.Turn.Unplayed, tagUnplayed, "")
	add(len(s.Played.Move) > 0, tagPlayed, packNumbers(s.Played.Move))
	add(s.Played.Player != "", tagPlayedBy, packText(s.Played.Player))
	for _, tag := range []byte{tagScore, tagSurvive} {
		if r := s.Ratings[ratedStyles[tag]]; r.Loss > 0 {
			add(true, rune(tag), packNumbers(append([]int{r.Loss}, r.Better...)))
		}
	}
	return fields
}

func parseFields(fields []string) (s State, err error) {
	name, fields := fields[0], fields[1:]
	if s.Own = name == own.Name; name != draftName && !s.Own {
		if s.Position.Puzzle = puzzles.Named(name); s.Position.Puzzle == nil {
			return State{}, tooNew.With()
		}
		if len(fields) < 2 {
			return State{}, damaged.With()
		}
		if s.Position.Grid, err = parseGrid(s.Position.Format(), fields[0], fields[1]); err != nil {
			return State{}, err
		}
		fields = fields[2:]
	}
	for _, field := range fields {
		if field == "" || !s.parseField(field[0], field[1:]) {
			return State{}, damaged.With()
		}
	}
	if !s.consistent() {
		return State{}, damaged.With()
	}
	return s, nil
}

func parseGrid(format solver.Format, size, cells string) (solver.Grid, error) {
	sides, ok := unpackNumbers(size)
	switch {
	case !ok || len(sides) != 2:
		return solver.Grid{}, damaged.With()
	case slices.Max(sides) > solver.MaxSide:
		return solver.Grid{}, tooLarge.With(solver.MaxSide)
	case !format.Fits(sides[0], sides[1]):
		return solver.Grid{}, damaged.With()
	}
	symbols, ok := unpackCells(cells, format.Symbols, sides[0]*sides[1])
	if !ok {
		return solver.Grid{}, damaged.With()
	}
	return solver.NewGrid(sides[1], symbols), nil
}

// parseField skips a tag that it does not know, which leaves a later release
// room for optional fields.
func (s *State) parseField(tag byte, value string) (ok bool) {
	switch tag {
	case tagTail:
		s.Position.Tail, ok = unpackNumbers(value)
	case tagAnswer:
		s.Answer, ok = unpackNumbers(value)
	case tagMove:
		s.Move, ok = unpackNumbers(value)
	case tagStep:
		step, err := strconv.Atoi(value)
		s.Step, ok = step, err == nil
	case tagMyOutput:
		s.MyOutput, ok = unpackText(value)
	case tagTitle:
		s.Title, ok = unpackText(value)
	case tagDraft:
		s.Draft, ok = unpackText(value)
	case tagLayout:
		layout, _ := unpackText(value)
		s.Position, s.Draft = own.ParsePosition(layout, s.Draft), ""
		ok = s.Own && !s.Position.IsZero()
	case tagExpected:
		s.Expected, ok = unpackText(value)
	case tagHidden:
		s.Hidden, ok = true, true
	case tagGame:
		seed, err := strconv.ParseUint(value, 16, 64)
		s.Playing, s.Seed, ok = true, seed, err == nil
	case tagBot:
		s.Bot, ok = unpackText(value)
	case tagTurn:
		numbers, _ := unpackNumbers(value)
		if ok = len(numbers) == 2 && 0 < numbers[0] && numbers[0] <= numbers[1]; ok {
			s.Turn.Number, s.Turn.Of = numbers[0], numbers[1]
		}
	case tagPlayer:
		s.Turn.Player, ok = unpackText(value)
	case tagLine:
		line, err := strconv.Atoi(value)
		s.Turn.Line, ok = line, err == nil
	case tagMissing:
		s.Turn.Missing, ok = true, true
	case tagUnplayed:
		s.Turn.Unplayed, ok = true, true
	case tagPlayed:
		s.Played.Move, ok = unpackNumbers(value)
	case tagPlayedBy:
		s.Played.Player, ok = unpackText(value)
	case tagScore, tagSurvive:
		ok = s.parseRating(ratedStyles[tag], value)
	default:
		ok = strings.IndexByte(base62[10:], tag) >= 0
	}
	return ok
}

func (s *State) parseRating(style, value string) (ok bool) {
	numbers, _ := unpackNumbers(value)
	if len(numbers) < 2 || numbers[0] <= 0 {
		return false
	}
	if s.Ratings == nil {
		s.Ratings = map[string]Rating{}
	}
	s.Ratings[style] = Rating{Loss: numbers[0], Better: numbers[1:]}
	return true
}

func (s State) isLines() bool { return s.Position.Puzzle == lines.Puzzle{} }

// consistent reports whether the fields fit the puzzle's format.
func (s *State) consistent() bool {
	if s.Playing && !s.isLines() {
		return false
	}
	if s.Position.IsZero() {
		return s.Position.Tail == nil && s.Answer == nil
	}
	format := s.Position.Format()
	inRange := func(n int, field solver.Field) bool { return field.Range.Has(n) }
	return s.Draft == "" &&
		slices.EqualFunc(s.Position.Tail, format.Tail, inRange) &&
		(s.Answer == nil || len(s.Answer) == format.AnswerLen)
}
