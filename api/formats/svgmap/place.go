package svgmap

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// Way leads to another room. It is drawn if the two touch or lie one cell apart.
type Way struct {
	To   string
	Sign Sign
	// Words may name the wall, as in "north door", which decides between several places.
	Words string
}

// Sign is how a way is drawn.
type Sign int

// Where the two sides of a way differ, the later sign is drawn.
const (
	Opening Sign = iota
	Arch
	Stairs
	Door
	Portcullis
	UndiscoveredDoor
	DiscoveredDoor
)

// SignOf reads an exit's kind, which is free text.
func SignOf(kind string) Sign {
	for _, word := range words(kind) {
		switch word {
		case "opening", "open", "passage", "corridor", "tunnel":
			return Opening
		case "arch", "archway":
			return Arch
		case "stairs", "stair", "staircase", "steps", "ladder":
			return Stairs
		case "portcullis", "gate", "grate", "bars":
			return Portcullis
		}
	}
	return Door
}

func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

// side is a wall of a room. Its negative is the opposite wall, and 0 is none.
type side int

const east, south side = 1, 2

var compass = map[string]side{"east": east, "west": -east, "south": south, "north": -south}

func sideNamed(text string) side {
	for _, word := range words(text) {
		if s := compass[word]; s != 0 {
			return s
		}
	}
	return 0
}

// spot is a stretch of wall along which two rooms face each other, gap cells apart.
type spot struct {
	side                    side
	line, gap, from, length int
}

// compare prefers rooms that touch, and then the narrowest stretch, which is where a corridor ends.
func (s spot) compare(o spot) int {
	return cmp.Or(cmp.Compare(s.gap, o.gap), cmp.Compare(s.length, o.length))
}

type door struct {
	spot
	sign      Sign
	unvisited bool
}

// claim is a way as the first room of its pair sees it.
type claim struct {
	side side
	sign Sign
}

// Finding a door compares every rect of one room with every rect of another. Past this allowance,
// which real dungeons do not come near, a door is left out so that time stays linear.
const (
	baseComparisons    = 2_000_000
	comparisonsPerRect = 64
)

func placeDoors(rooms []*Room) (doors []door) {
	index, allowance := make(map[string]int, len(rooms)), baseComparisons
	for i, room := range rooms {
		index[room.ID] = i
		allowance += comparisonsPerRect * len(room.Rects)
	}
	var pairs [][2]int
	claims := map[[2]int][]claim{}
	for i, room := range rooms {
		for _, way := range room.Ways {
			j, ok := index[way.To]
			if !ok || i == j {
				continue
			}
			pair, named := [2]int{i, j}, sideNamed(way.Words)
			if j < i {
				pair, named = [2]int{j, i}, -named
			}
			if claims[pair] == nil {
				pairs = append(pairs, pair)
			}
			claims[pair] = append(claims[pair], claim{named, way.Sign})
		}
	}
	for _, pair := range pairs {
		a, b := rooms[pair[0]], rooms[pair[1]]
		if cost := len(a.Rects) * len(b.Rects); cost <= allowance {
			allowance -= cost
			doors = append(doors, hang(spots(a.Rects, b.Rects), claims[pair], a.Unvisited && b.Unvisited)...)
		}
	}
	return doors
}

// spots gives the best place on each side of one room for a door to another, best first.
func spots(from, to []Rect) (best []spot) {
	consider := func(s side, near, far Rect) {
		start := max(near.Y, far.Y)
		found := spot{s, near.X + near.W, far.X - near.X - near.W, start, min(near.Y+near.H, far.Y+far.H) - start}
		if found.gap < 0 || found.gap > 1 || found.length < 1 {
			return
		}
		if i := slices.IndexFunc(best, func(o spot) bool { return o.side == s }); i < 0 {
			best = append(best, found)
		} else if found.compare(best[i]) < 0 {
			best[i] = found
		}
	}
	for _, a := range from {
		for _, b := range to {
			consider(east, a, b)
			consider(-east, b, a)
			consider(south, a.flipped(), b.flipped())
			consider(-south, b.flipped(), a.flipped())
		}
	}
	slices.SortStableFunc(best, spot.compare)
	return best
}

// hang puts a door in each wall that is named. The ways that name none share the best of those, or else the best spot.
func hang(spots []spot, claims []claim, unvisited bool) (doors []door) {
	if len(spots) == 0 {
		return nil
	}
	for _, s := range spots {
		if slices.ContainsFunc(claims, func(c claim) bool { return c.side == s.side }) {
			doors = append(doors, door{spot: s, unvisited: unvisited})
		}
	}
	if len(doors) == 0 {
		doors = []door{{spot: spots[0], unvisited: unvisited}}
	}
	for _, c := range claims {
		d := &doors[max(0, slices.IndexFunc(doors, func(d door) bool { return d.side == c.side }))]
		d.sign = max(d.sign, c.sign)
	}
	return doors
}
