package domain

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"strings"

	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// The limits of a dungeon.
const (
	MaxRooms     = 5000
	MaxLinks     = 250
	MaxSecrets   = 100
	maxCreatures = 100
	maxAreas     = 100
	maxRects     = 10_000
	maxInsights  = 1000
	MaxLevel     = 1000
	maxCell      = 1_000_000

	// MaxDocumentBytes is the largest dungeon or table, as JSON.
	MaxDocumentBytes = 16 << 20
)

// Settle is what saving does to a dungeon: it makes the ids that were left out,
// drops what is play's, and refuses all that is wrong at once.
func (d *Dungeon) Settle() error {
	var faults refusal.Faults
	d.ID = idOrName(&faults, "", d.ID, d.Name)
	faults.Text("/notes", d.Notes)
	settleInsights(&faults, "/insights", d.Insights)
	d.settleLevels(&faults)
	if !faults.AtMost("/rooms", len(d.Rooms), MaxRooms, "rooms in a dungeon") {
		return faults.Err()
	}

	const rooms refusal.Pointer = "/rooms"
	ids := settleIDs(&faults, rooms, d.Rooms, func(r *Room) *ident.ID { return &r.ID }, func(i int, r *Room) ident.ID {
		return idOrName(&faults, rooms.At(i), "", r.Name)
	})
	for i := range d.Rooms {
		d.Rooms[i].settle(&faults, rooms.At(i), func(id ident.ID) bool { return d.Improvised || ids[id] > 0 })
	}
	for i, adjoining := range d.adjoining() {
		faults.AtMost(rooms.At(i), len(adjoining), MaxLinks, "links in and out of a room")
	}
	return faults.Err()
}

func (d *Dungeon) settleLevels(faults *refusal.Faults) {
	if !faults.AtMost("/levels", len(d.Levels), MaxLevel, "levels") {
		return
	}
	seen := map[int]bool{}
	for i, level := range d.Levels {
		at := refusal.Pointer("/levels").At(i)
		faults.Between(at.At("level"), &level.Level, -MaxLevel, MaxLevel)
		if seen[level.Level] {
			faults.Add(at.At("level"), "Level %d is listed twice. Merge the two.", level.Level)
		}
		seen[level.Level] = true
		settleInsights(faults, at.At("insights"), level.Insights)
	}
}

func (r *Room) settle(faults *refusal.Faults, at refusal.Pointer, isRoom func(ident.ID) bool) {
	r.Kind, r.Visited, r.Effective = cmp.Or(r.Kind, Chamber), nil, nil
	faults.Name(at.At("name"), r.Name)
	refusal.OneOf(faults, at.At("kind"), r.Kind, Chamber, Corridor)
	faults.Between(at.At("level"), r.Level, -MaxLevel, MaxLevel)
	faults.Text(at.At("description"), r.Description)
	faults.Text(at.At("notes"), r.Notes)
	areas := checkFreeNames(faults, at.At("areas"), r.Areas, maxAreas, "areas in a room", func(area string) string { return area })
	checkRects(faults, at.At("rects"), r.Rects)
	settleInsights(faults, at.At("insights"), r.Insights)
	settleCreatures(faults, at.At("creatures"), r.Creatures)

	checkTo := func(at refusal.Pointer, to ident.ID) {
		if to != "" && !isRoom(to) {
			faults.Add(at.At("to"), `There is no room %s in this dungeon. Add it, or leave "to" out for a way off the map.`, refusal.Quote(to))
		}
	}
	if faults.AtMost(at.At("exits"), len(r.Exits), MaxLinks, "links in and out of a room") {
		for i, exit := range r.Exits {
			at := at.At("exits", i)
			checkTo(at, exit.To)
			faults.Name(at.At("kind"), exit.Kind)
			faults.Name(at.At("label"), exit.Label)
		}
	}
	if faults.AtMost(at.At("secrets"), len(r.Secrets), MaxSecrets, "secrets in a room") {
		settleIDs(faults, at.At("secrets"), r.Secrets, func(s *Secret) *ident.ID { return &s.ID }, func(_ int, s *Secret) ident.ID {
			return contentID(s.Words(), string(s.OfKind()), string(s.To), s.Area, s.Spot)
		})
		for i := range r.Secrets {
			checkTo(at.At("secrets", i), r.Secrets[i].To)
			r.Secrets[i].settle(faults, at.At("secrets", i), areas)
		}
	}
}

func (s *Secret) settle(faults *refusal.Faults, at refusal.Pointer, areas map[string]bool) {
	s.Discovered = nil
	refusal.OneOf(faults, at.At("kind"), s.Kind, Feature, SecretDoor, Trap)
	faults.Name(at.At("spot"), s.Spot)
	faults.Text(at.At("text"), s.Text)
	faults.Text(at.At("notes"), s.Notes)
	faults.Name(at.At("area"), s.Area)
	if s.Area != "" && !areas[ident.FoldName(s.Area)] {
		faults.Add(at.At("area"), `This room has no area %s. Add it to "areas", or leave this out.`, refusal.Quote(s.Area))
	}
}

func checkRects(faults *refusal.Faults, at refusal.Pointer, rects []Rect) {
	if !faults.AtMost(at, len(rects), maxRects, "rects in a room") {
		return
	}
	for i, r := range rects {
		if min(r.X, r.Y) < -maxCell || max(r.X, r.Y, r.W, r.H) > maxCell || min(r.W, r.H) < 1 {
			faults.Add(at.At(i), "Give x and y within ±%d cells, and w and h from 1 to %[1]d.", maxCell)
		}
	}
}

func settleInsights(faults *refusal.Faults, at refusal.Pointer, insights []Insight) {
	if !faults.AtMost(at, len(insights), maxInsights, "insights in a list") {
		return
	}
	settleIDs(faults, at, insights, func(i *Insight) *ident.ID { return &i.ID }, func(_ int, i *Insight) ident.ID { return contentID(i.Text) })
	for i := range insights {
		insights[i].Told = nil
		faults.Required(at.At(i, "text"), insights[i].Text)
		faults.Text(at.At(i, "text"), insights[i].Text)
	}
}

func settleCreatures(faults *refusal.Faults, at refusal.Pointer, creatures []Creature) {
	if !faults.AtMost(at, len(creatures), maxCreatures, "creatures in a room") {
		return
	}
	for i := range creatures {
		c := &creatures[i]
		c.Gone = nil
		if c.ID == "" {
			faults.Required(at.At(i, "name"), c.Name)
		}
		faults.Name(at.At(i, "name"), c.Name)
		faults.Text(at.At(i, "omen"), c.Omen)
		faults.Text(at.At(i, "notes"), c.Notes)
	}
	settleIDs(faults, at, creatures, func(c *Creature) *ident.ID { return &c.ID }, func(_ int, c *Creature) ident.ID {
		return cmp.Or(ident.FromName(c.Name), contentID(c.Name))
	})
}

// contentID makes an id that survives a new upload in another order:
// a few words to know it by, and a checksum of all that tells it from its fellows.
func contentID(text string, more ...string) ident.ID {
	sum := crc32.ChecksumIEEE([]byte(text + "\x00" + strings.Join(more, "\x00")))
	return ident.FromName(fmt.Sprintf("%.24s %08x", text, sum))
}
