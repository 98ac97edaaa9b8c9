package stress

import (
	"slices"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/app/internal/worker"
	"boardlab/solver/own"
)

// A pool has an engine for each of the user's programs. Those in one language
// share a runtime, as each takes seconds to start and much memory.
type pool struct {
	runtimes Runtimes
	engines  map[own.Role]*engine
	clients  map[protocol.Language]*worker.Client
	loaded   func(done, total int) // of the runtime that is starting
}

func (p *pool) engine(role own.Role) *engine {
	if p.engines[role] == nil {
		p.engines[role] = &engine{pool: p, role: role}
	}
	return p.engines[role]
}

// client also reports whether the runtime has been asked for before.
func (p *pool) client(language protocol.Language) (c *worker.Client, known bool) {
	if c, known = p.clients[language]; !known {
		c = &worker.Client{Start: p.runtimes.Start(language, func(done, total int) { p.loaded(done, total) })}
		p.clients[language] = c
	}
	return c, known
}

// keepFor ends the runtimes that an order has no use for.
func (p *pool) keepFor(order protocol.Order) {
	needed := []protocol.Language{order.Source.Language}
	for _, helper := range order.Own.Helpers {
		needed = append(needed, helper.Language)
	}
	for language, c := range p.clients {
		if !slices.Contains(needed, language) {
			c.Close()
			delete(p.clients, language)
			p.lose(language)
		}
	}
}

// lose notes that a runtime has ended, with all its programs.
func (p *pool) lose(language protocol.Language) {
	for _, e := range p.engines {
		if e.source.Language == language {
			e.ready = false
		}
	}
}
