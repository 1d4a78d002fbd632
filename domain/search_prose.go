package domain

// narrate words a search. It depends on the find alone, never on the face or on why nothing was found.
func (s *searcher) narrate(found Find) string {
	does := s.Name + " searches " + s.room.phrase(s.area)
	switch s.event.Method {
	case SecretDoors:
		does += " for secret doors"
	case RoomTraps:
		does += " for traps"
	case Listen:
		does = s.Name + " listens at a door in " + s.room.phrase(s.area)
	default:
	}
	var text string
	switch found.Kind {
	case FoundSecret:
		text = sentences(does + " and finds a secret: " + found.Text)
	case FoundOmen:
		text = sentences(does + " and notices a sign: " + found.Text)
	case FoundItem:
		text = sentences(does + " and turns up " + found.Text)
	case FoundInsight:
		text = sentences(does + " and learns something: " + found.Text)
	case FoundSetback:
		text = sentences(does + " and meets a setback: " + found.Text)
	case FoundPending:
		text = sentences(does+" and is on to something", found.Text)
	default:
		text = does + " and finds nothing."
		if s.event.Method == Listen {
			text = does + " and hears nothing."
		}
	}
	if valueOr(s.event.Exhausted, false) {
		text += " " + s.Name + " can search here no more this excursion."
	}
	return text
}
