package link

import (
	"testing"

	"boardlab/solver/own"
)

func TestOwnProblemsLinkHoldsBoardLayoutAndOutputs(t *testing.T) {
	const frozen = "v1-own-d8cL4YvXxz2fpkbIH7s-i2HFePnTo1RDU7wTyzIeP8wYUH-ekrM-o4Y-bce414cd"
	want := State{Position: own.ParsePosition("C R / integers / K", "2 1\n-1 250\n7\n"), Own: true, Expected: "3\n", MyOutput: "4"}
	got, err := Parse(frozen)
	if err != nil || !got.Position.Equal(want.Position) || !got.Own || got.Expected != want.Expected || got.MyOutput != want.MyOutput || want.Fragment() != frozen {
		t.Errorf("got %+v, %v; the link is now %s", got, err, want.Fragment())
	}
}
