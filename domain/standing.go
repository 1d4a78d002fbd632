package domain

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"

	"tenfoot/domain/ident"
	"tenfoot/domain/journal"
	"tenfoot/domain/optional"
	"tenfoot/domain/sheet"
)

// Standing says which of an entry's suggestions are neither taken nor overtaken.
type Standing struct {
	Seq int `json:"seq"`
	// Places count through all the entry's suggestions, event by event.
	Places []int `json:"places"`
	// Kills is by place. It is as things are now, which may not be as the entry left them.
	Kills map[int][]ident.ID `json:"kills,omitempty"`
}

// Standing lists the suggestions of the latest entries that still stand, in the journal's order.
func (g *Game) Standing() (standing []Standing) {
	recent := g.excerpt(NewKey(KindRecent))
	awaited := map[int][]journal.Suggestion{}
	var repeated []journal.Suggestion
	for i, entry := range slices.Backward(recent) {
		suggestions := entry.Suggestions()
		if _, known := awaited[entry.Excursion]; !known && len(suggestions) > 0 {
			awaited[entry.Excursion] = g.agendaSuggestions(g.excursionIn(entry))
		}
		found := Standing{Seq: entry.Seq, Kills: map[int][]ident.ID{}}
		for place, s := range suggestions {
			var stands bool
			kills := s.Kills
			if slices.ContainsFunc(awaited[entry.Excursion], s.SameCall) {
				stands, repeated = !slices.ContainsFunc(repeated, s.SameCall), append(repeated, s)
			} else {
				kills, stands = g.stands(s, &entry, recent[i+1:])
			}
			if stands {
				found.Places = append(found.Places, place)
				if kills != nil {
					found.Kills[place] = kills
				}
			}
		}
		if found.Places != nil {
			standing = append(standing, found)
		}
	}
	slices.Reverse(standing)
	return standing
}

func (g *Game) agendaSuggestions(e *Excursion) (suggestions []journal.Suggestion) {
	if e == nil {
		return nil
	}
	agenda, isWorkedOut := g.agendas[e.ID] // Reads misses what that read, which is no loss: what stands depends on every entry.
	if !isWorkedOut {
		agenda = g.Agenda(e)
	}
	for _, item := range agenda {
		suggestions = append(suggestions, item.Suggestions...)
	}
	return suggestions
}

// stands judges a suggestion that the agenda does not repeat, by the live entries since its own.
func (g *Game) stands(s journal.Suggestion, entry *journal.Entry, since []journal.Entry) (kills []ident.ID, stands bool) {
	call := readSuggestion(s)
	i := slices.IndexFunc(lastingCalls, func(c lastingCall) bool {
		matches, _ := path.Match(c.route, s.Method+" "+s.Path) // The patterns are constant, and sound.
		return matches
	})
	if i < 0 {
		return s.Kills, entry.Seq == g.head.Seq
	}
	lasting, e := lastingCalls[i], g.excursionIn(*entry)
	stayed := e != nil && len(g.living(e).in(call.Room)) > 0
	if !lasting.waits && !stayed && slices.ContainsFunc(since, func(later journal.Entry) bool { return movesOn(&later, entry.Excursion) }) {
		return nil, false
	}
	if lasting.wanted != nil && !lasting.wanted(g, e, call) {
		return nil, false
	}
	trial, kills := g.tryIdea(nil, idea{Suggestion: s, move: func(trial *Game) error { return lasting.play(trial, call) }})
	if trial == nil {
		return nil, false
	}
	return kills, !lasting.once || !slices.ContainsFunc(since, func(later journal.Entry) bool { return sameDeed(&later, &trial.entry) })
}

// movesOn reports whether an entry leaves the scene of those before it in an excursion, or in none.
func movesOn(later *journal.Entry, excursion int) bool {
	if later.Excursion != 0 && excursion != 0 && later.Excursion != excursion {
		return false
	}
	return later.Action == ActionStart || later.Action == ActionEnd || later.Action == ActionDowntime ||
		slices.ContainsFunc(later.Events, func(e journal.Event) bool { return e.Kind == journal.ActMove || e.Kind == journal.ActFlee })
}

// sameDeed reports whether two entries do the same thing to the same subject, whatever their dice.
func sameDeed(a, b *journal.Entry) bool {
	if a.Action != b.Action || len(a.Events) == 0 || len(b.Events) == 0 {
		return false
	}
	x, y := &a.Events[0], &b.Events[0]
	// One wound or new item is told from another only by its words, which run on if it kills.
	sameWords := x.Type != EventCharacterChanged || strings.HasPrefix(x.Text, y.Text) || strings.HasPrefix(y.Text, x.Text)
	return x.Type == y.Type && x.Kind == y.Kind && x.Character == y.Character && x.Room == y.Room && x.Table == y.Table && x.Item == y.Item && sameWords
}

// suggestedCall is a stored suggestion, read back.
type suggestedCall struct {
	steps []ident.ID
	body  []byte

	Room      ident.ID `json:"room"`
	Dungeon   ident.ID `json:"dungeon"`
	Secret    ident.ID `json:"secret"`
	Creature  ident.ID `json:"creature"`
	Creatures []struct {
		ID ident.ID `json:"id"`
	} `json:"creatures"`
	Turns int `json:"turns"`
}

// readSuggestion passes over what it cannot read, which an archive may bring. The rule then refuses it.
func readSuggestion(s journal.Suggestion) *suggestedCall {
	call := &suggestedCall{body: s.Body}
	_ = json.Unmarshal(s.Body, call)
	for step := range strings.SplitSeq(strings.TrimPrefix(s.Path, "/"), "/") {
		id, _ := url.PathUnescape(step)
		call.steps = append(call.steps, ident.ID(id))
	}
	return call
}

// owner is the character or table in the path.
func (c *suggestedCall) owner() ident.ID { return c.steps[1] }

func (c *suggestedCall) excursion() int {
	number, _ := strconv.Atoi(string(c.owner()))
	return cmp.Or(number, -1)
}

// lastingCall is a route whose suggestions outlast the next entry. Others do only while the agenda repeats them.
type lastingCall struct {
	route string
	play  func(*Game, *suggestedCall) error
	// once is for what the rules would accept again: it stands only until an entry has done the same.
	once bool
	// waits is for what still stands when the party has moved on.
	waits  bool
	wanted func(*Game, *Excursion, *suggestedCall) bool
}

var lastingCalls = []lastingCall{
	{route: "POST /rolls", play: replay((*Game).Roll)},
	{route: "POST /corrections", play: replay((*Game).CorrectRoom), wanted: func(g *Game, _ *Excursion, c *suggestedCall) bool {
		return len(c.Creatures) > 0 && !slices.Contains(g.roomMarks(c.Dungeon, c.Room).Gone, c.Creatures[0].ID)
	}},
	{route: "POST /tables/*/rolls", play: replayOn((*Game).RollTable), once: true},
	{route: "POST /characters/*/wounds", play: replayOn((*Game).AddWound), once: true},
	{route: "POST /characters/*/items", play: replayOn((*Game).AddItem), once: true},
	{route: "POST /characters/*/adjustments", play: replayOn((*Game).Adjust), once: true},
	{route: "DELETE /characters/*/items/*", play: func(g *Game, c *suggestedCall) error { return g.DropItem(c.owner(), c.steps[3]) }},
	{
		route: "PATCH /characters/*", waits: true,
		play: func(g *Game, c *suggestedCall) error { return suggestDeath(g.Character(c.owner())).move(g) },
		wanted: func(g *Game, _ *Excursion, c *suggestedCall) bool {
			hurt := optional.Or(g.Character(c.owner()), sheet.Character{})
			return hurt.HP != nil && optional.Or(hurt.HP.Now, 1) <= 0
		},
	},
	{route: "POST /excursions/*/shares", play: replayIn((*Game).ShareHaul), once: true, waits: true},
	{route: "POST /excursions/*/omens", play: replayIn((*Game).GiveOmen), once: true},
	{route: "POST /excursions/*/timers", play: replayIn((*Game).StartTimer), once: true},
	{route: "DELETE /excursions/*/timers/*", play: func(g *Game, c *suggestedCall) error { return g.EndTimer(c.excursion(), c.steps[3]) }},
	// The rest that is due, and a keyed creature, are the agenda's to offer.
	{route: "POST /excursions/*/actions", play: replayIn((*Game).Act), once: true, wanted: func(_ *Game, _ *Excursion, c *suggestedCall) bool {
		return c.Turns > 0
	}},
	{route: "POST /excursions/*/encounters", play: replayIn((*Game).Meet), once: true, wanted: func(_ *Game, _ *Excursion, c *suggestedCall) bool {
		return c.Creature == ""
	}},
	{route: "POST /excursions/*/traps", play: replayIn((*Game).WorkTrap), wanted: func(g *Game, e *Excursion, c *suggestedCall) bool {
		if e == nil {
			return false
		}
		_, trap := g.armedTrap(e, c.Room, c.Secret)
		return trap != nil
	}},
	{route: "POST /excursions/*/searches", play: replayIn((*Game).Search), wanted: func(g *Game, e *Excursion, c *suggestedCall) bool {
		if e == nil {
			return false
		}
		room := g.findRoom(e.Dungeon, c.Room)
		return room != nil && room.FindSecret(c.Secret) != nil && !g.discovered(room, room.FindSecret(c.Secret))
	}},
}

func replay[T any](rule func(*Game, T) error) func(*Game, *suggestedCall) error {
	return func(g *Game, c *suggestedCall) error {
		var req T
		if err := json.Unmarshal(c.body, &req, json.RejectUnknownMembers(true)); err != nil {
			return err
		}
		return rule(g, req)
	}
}

func replayOn[T any](rule func(*Game, ident.ID, T) error) func(*Game, *suggestedCall) error {
	return func(g *Game, c *suggestedCall) error {
		return replay(func(g *Game, req T) error { return rule(g, c.owner(), req) })(g, c)
	}
}

func replayIn[T any](rule func(*Game, int, T) error) func(*Game, *suggestedCall) error {
	return func(g *Game, c *suggestedCall) error {
		return replay(func(g *Game, req T) error { return rule(g, c.excursion(), req) })(g, c)
	}
}
