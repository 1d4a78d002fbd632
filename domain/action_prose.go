package domain

// verb is what someone does, in the singular and the plural.
type verb struct{ one, many string }

var actionVerbs = map[ActionKind]verb{
	ActMove:  {"moves", "move"},
	ActFlee:  {"flees", "flee"},
	ActRest:  {"rests", "rest"},
	ActESP:   {"listens for thoughts", "listen for thoughts"},
	ActHide:  {"hides", "hide"},
	ActLoad:  {"loads treasure", "load treasure"},
	ActFight: {"fights", "fight"},
	ActWait:  {"waits", "wait"},
	ActOther: {"spends some time", "spend some time"},
}

// subject words who does something: "Ash rests", "Ash and Birch rest" or "The party rests".
func (g *Game) subject(by group, does verb) string {
	switch len(by) {
	case 1:
		return by[0].Name + " " + does.one
	case len(g.livingParty()):
		return "The party " + does.one
	}
	return joinNames(by.names()) + " " + does.many
}

func (g *Game) narrateAction(req *Act, planned activity, interrupted bool) string {
	text := g.subject(planned.by, actionVerbs[req.Kind])
	// The words are for players, so they name no room that has not been seen.
	if req.To != "" && planned.to.marks.Visited && !interrupted {
		text += " to " + planned.to.phrase("")
	}
	if interrupted {
		text += ", until something interrupts"
	}
	return sentences(text, req.Text)
}

// IsPlainWait reports whether the event is a wait that the referee put no words to.
func (e *Event) IsPlainWait() bool {
	if e.Narrated == nil {
		return e.wasPlainWait()
	}
	return e.Kind == ActWait && !*e.Narrated
}
