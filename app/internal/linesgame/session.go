package linesgame

import (
	"context"
	"time"

	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/words"
)

// A Session is the playing of Lines in one workspace: the ball in hand, the
// watched bot, the last move's animation, and the review. The first three last
// only as long as the scene in which they began, so a change to the board needs
// no clean-up.
type Session struct {
	workspace *workspace.Workspace
	host      workspace.Host
	ask       Adviser
	rate      Rater

	ball    solver.Cell
	holding lease

	watching lease

	animation []solver.Frame // those still to be shown
	frameTime time.Duration
	animating lease

	reviewing lease
}

// NewSession returns a session in which nothing is going on.
func NewSession(w *workspace.Workspace, host workspace.Host, ask Adviser, rate Rater) *Session {
	return &Session{workspace: w, host: host, ask: ask, rate: rate}
}

// A lease is a state that ends with a scene, or sooner.
type lease struct {
	ctx    context.Context
	cancel context.CancelFunc
}

func (l *lease) begin(scene context.Context) {
	l.end()
	l.ctx, l.cancel = context.WithCancel(scene)
}

func (l *lease) end() {
	if l.ctx != nil {
		l.cancel()
	}
}

func (l *lease) active() bool { return l.ctx != nil && l.ctx.Err() == nil }

// view returns the workspace's view, if that has a position of Lines.
func (s *Session) view() (v workspace.View, ok bool) {
	v = s.workspace.View()
	return v, v.Position.Puzzle == lines.Puzzle{}
}

// NewGame deals a game.
func (s *Session) NewGame(seed uint64) { s.workspace.Start(New(lines.NewGame(seed)), words.Message{}) }

// PlayFromHere makes a game of the position shown, with any turns that led to it.
func (s *Session) PlayFromHere(seed uint64) {
	v, ok := s.view()
	if !ok || v.Hidden {
		return
	}
	g := New(lines.Game{Position: v.Position, Seed: seed})
	if Of(v) != nil {
		g = Of(v).PlayedFrom(seed)
	}
	s.workspace.Start(g, words.Message{})
}

// Leave keeps the position shown, and closes the game or the log.
func (s *Session) Leave() {
	if v, ok := s.view(); ok {
		s.workspace.Open(v.Position)
	}
}

// GoToTurn shows the nearest turn there is.
func (s *Session) GoToTurn(i int) {
	if g := Of(s.workspace.View()); g != nil {
		s.workspace.Seek(g.At(i))
	}
}

// TurnBy goes some turns on, or back if they are negative.
func (s *Session) TurnBy(turns int) {
	if g := Of(s.workspace.View()); g != nil {
		s.GoToTurn(g.shown + turns)
	}
}

// Press takes up a ball, puts it back, or moves it to a free cell.
func (s *Session) Press(cell solver.Cell) {
	v, ok := s.view()
	if !ok || v.Playing && Of(v).Over() {
		return
	}
	held, free := s.holds(v), v.Position.Grid.At(cell) == v.Position.Format().Empty()
	s.watching.end()
	s.holding.end()
	switch move := lines.MoveOf(s.ball, cell); {
	case held && free && v.Playing:
		s.Play(move)
	case held && free:
		s.workspace.Try(solver.Answer(move))
	case !free && (!held || cell != s.ball):
		s.workspace.GoTo(0)
		s.animating.end()
		s.holding.begin(s.workspace.Scene())
		s.ball = cell
	}
}

func (s *Session) holds(v workspace.View) bool { return s.holding.active() && v.Step == 0 }

// Play makes the user's move in a game. An illegal one is shown, not made.
func (s *Session) Play(move solver.Move) {
	if !s.advance(move, User, nil, workspace.TravelTime) {
		s.workspace.Look(move)
	}
}

// advance makes a move at once, so that the link is never behind, and then
// shows its frames over the new position.
func (s *Session) advance(move solver.Move, player Player, reasons *Advice, frameTime time.Duration) (made bool) {
	v := s.workspace.View()
	if !v.Playing {
		return false
	}
	next, err := Of(v).Play(move, player, reasons)
	if err != nil {
		return false
	}
	s.workspace.Advance(next, player != User)
	s.animate(next.Previous(), frameTime)
	return true
}

func (s *Session) animate(played *Turn, frameTime time.Duration) {
	if s.host.Animates() && frameTime >= workspace.TravelTime/3 {
		frames := played.game().Replay(played.Move)
		s.animation, s.frameTime = frames[:len(frames)-1], frameTime
		s.animating.begin(s.workspace.Scene())
		s.nextFrame()
	}
}

func (s *Session) nextFrame() {
	s.animation = s.animation[1:]
	if len(s.animation) == 0 {
		s.animating.end()
		return
	}
	s.host.After(s.animating.ctx, s.frameTime, s.nextFrame)
}

// Hint previews the move that a careful player would make.
func (s *Session) Hint() {
	v, ok := s.view()
	if !ok || !v.Playing || Of(v).Over() {
		return
	}
	s.watching.end()
	var advice *Advice
	var err error
	_, effort := BotOf(v.Bot).Settings()
	ask := func(ctx context.Context) { advice, err = s.ask(ctx, v.Position, Bot("survive", effort)) }
	s.host.Background(s.workspace.Scene(), ask, func() {
		if err != nil {
			s.host.Announce(botFailed.With())
			return
		}
		s.workspace.Look(solver.Move(advice.Move))
	})
}
