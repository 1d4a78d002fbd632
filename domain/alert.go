package domain

import (
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// alertness exists for each room whose creatures have heard the party in an excursion.
type alertness struct {
	Alerted bool `json:"alerted,omitzero"`
}

const kindAlert Kind = "alert"

var alertRecords = declare(kindAlert, noPrep, asRecord(2, func(*refusal.Faults, *alertness) {}))

func (g *Game) markAlerted(room ident.ID) {
	if room != "" {
		alertRecords.findOrBlank(g, Number(g.excursion.ID), room).Alerted = true
	}
}

func (g *Game) alerted(room *roomInPlay) bool {
	return alertRecords.findOrBlank(g, Number(g.excursion.ID), room.ID).Alerted
}
