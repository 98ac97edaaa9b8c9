// Package app is Boardlab's page.
package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/ui"
)

// Routes registers the page with go-app. It has one route, as all of its state
// is in the fragment.
func Routes() { app.Route("/", &ui.Page{}) }
