package api

import (
	"fmt"
	"net/http"

	"tenfoot/api/formats/svgmap"
	"tenfoot/domain"
	"tenfoot/domain/ident"
	"tenfoot/store"
)

// mapRoom is a room as the caller may see it drawn.
type mapRoom struct {
	svgmap.Room
	level int
}

func (s *Server) getMap(c *call) error {
	level := c.query.number("level", 0, -domain.MaxLevel, domain.MaxLevel)
	if err := c.query.err(); err != nil {
		return err
	}
	var (
		d     dungeonAtHand
		party []memberView
	)
	if err := s.read(c, func(r *store.Reader) (err error) {
		if d, err = readDungeon(c, r, true); err != nil {
			return err
		}
		party, err = readParty(c, r, d.saved.ID)
		return err
	}); err != nil {
		return err
	}

	name, rooms := d.known.Name, mapped(d.known.Rooms, playersMapRoom)
	if c.isReferee() {
		name, rooms = d.marked.Title(), mapped(d.marked.Rooms, refereesMapRoom)
	}
	if !c.query.Has("level") {
		level = defaultLevel(rooms, party)
	}
	c.w.Header().Set("Content-Security-Policy", "default-src 'none'; sandbox")
	return c.send(http.StatusOK, "image/svg+xml", svgmap.Draw(mapLevel(name, level, rooms, party)))
}

// readParty gives the members of a dungeon's open excursions, as the caller sees them.
func readParty(c *call, r *store.Reader, dungeon ident.ID) (party []memberView, err error) {
	trips, err := r.Excursions(c.Context(), domain.Open, 0, largestNumber)
	if err != nil {
		return nil, err
	}
	err = r.Look(c.Context(), func(g *domain.Game) error {
		party = nil // Look may run this more than once.
		for i := range trips {
			if trips[i].Dungeon == dungeon {
				party = append(party, viewExcursion(g, c.token.Role, &trips[i], "").Party...)
			}
		}
		return nil
	})
	return party, err
}

// defaultLevel is the party's, or else that of the first room.
func defaultLevel(rooms []mapRoom, party []memberView) int {
	levels := make(map[string]int, len(rooms))
	for _, room := range rooms {
		levels[room.ID] = room.level
	}
	for _, m := range party {
		if level, ok := levels[string(m.Room.Value)]; ok {
			return level
		}
	}
	if len(rooms) == 0 {
		return 1
	}
	return rooms[0].level
}

func mapLevel(name string, level int, rooms []mapRoom, party []memberView) svgmap.Level {
	present := map[string][]string{}
	for _, m := range party {
		room := string(m.Room.Value)
		present[room] = append(present[room], string(m.Character))
	}
	shown := svgmap.Level{Title: "Map of " + name}
	for _, room := range rooms {
		if room.level == level {
			room.Party = present[room.ID]
			shown.Rooms = append(shown.Rooms, room.Room)
		}
	}
	if len(shown.Rooms) > 0 {
		shown.Title += fmt.Sprintf(", level %d", level)
	}
	return shown
}

// playersMapRoom takes nothing but the player's view, so the map can tell no more than that does.
func playersMapRoom(r knownRoom) mapRoom {
	room := svgmap.Room{ID: string(r.ID), Name: r.Name, Corridor: r.Kind == domain.Corridor, Rects: mapped(r.Rects, mapRect)}
	for _, exit := range r.Exits {
		room.Ways = append(room.Ways, svgmap.Way{To: string(exit.To.Value), Sign: svgmap.SignOf(exit.Kind), Words: exit.Label})
	}
	for _, secret := range r.Secrets {
		if secret.Kind == domain.SecretDoor {
			room.Ways = append(room.Ways, svgmap.Way{To: string(secret.To.Value), Sign: svgmap.DiscoveredDoor, Words: secret.Text})
		}
	}
	return mapRoom{room, r.Level}
}

// refereesMapRoom takes a room with play's marks written in.
func refereesMapRoom(r domain.Room) mapRoom {
	room := svgmap.Room{
		ID: string(r.ID), Name: r.Title(), Corridor: r.Kind == domain.Corridor, Unvisited: !*r.Visited, Rects: mapped(r.Rects, mapRect),
	}
	for _, exit := range r.Exits {
		room.Ways = append(room.Ways, svgmap.Way{To: string(exit.To), Sign: svgmap.SignOf(exit.Kind), Words: exit.Label})
	}
	for _, secret := range r.Secrets {
		if secret.Kind == domain.SecretDoor {
			sign := svgmap.UndiscoveredDoor
			if *secret.Discovered {
				sign = svgmap.DiscoveredDoor
			}
			room.Ways = append(room.Ways, svgmap.Way{To: string(secret.To), Sign: sign, Words: secret.Words()})
		}
	}
	return mapRoom{room, r.OnLevel()}
}

func mapRect(r domain.Rect) svgmap.Rect { return svgmap.Rect(r) }
