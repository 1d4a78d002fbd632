package api

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tenfoot/domain"
	"tenfoot/domain/ident"
)

func (r *recap) writeSummary(page *markdown, names recapNames, forReferee bool) {
	page.block("# %s: excursion %s", names.dungeon, strconv.Itoa(r.trip.ID))
	if forReferee {
		page.block("*The referee's copy, with secrets. Add `?as=player` for one to share.*")
	}
	if r.trip.Status == domain.Cancelled {
		page.block("This excursion was cancelled.")
		return
	}
	list := func(ids []ident.ID, names map[ident.ID]string) string {
		return cmp.Or(strings.Join(mapped(ids, func(id ident.ID) string { return names[id] }), ", "), "none")
	}
	turns := r.trip.Clock.Turns
	page.line("- **Party:** %s", list(r.party, names.characters))
	page.line("- **Time:** %s turn%s (%s)%s", strconv.Itoa(turns), when(turns != 1, "s"), r.trip.Clock.Seconds.Words(),
		when(r.trip.Status == domain.Open, ", and still inside"))
	page.line("- **Rooms:** %s", list(r.rooms, names.rooms))
}

func (r *recap) writeFinds(page *markdown, names recapNames) {
	for _, group := range []struct {
		kind    domain.FindKind
		heading string
	}{{domain.FoundSecret, "Secrets found"}, {domain.FoundItem, "Items found"}, {domain.FoundInsight, "Insights"}} {
		finds := slices.DeleteFunc(slices.Clone(r.finds), func(find recapFind) bool { return find.Kind != group.kind })
		if len(finds) > 0 {
			page.block("## %s", group.heading)
		}
		for _, find := range finds {
			page.line("- %s (%s)", find.Text, strings.TrimSuffix(names.characters[find.by]+", "+names.rooms[find.room], ", "))
		}
	}
}

func (r *recap) writeScenes(page *markdown, names recapNames) {
	scenes := slices.DeleteFunc(slices.Clone(r.scenes), func(s scene) bool { return len(s.beats) == 0 })
	if len(scenes) > 0 {
		page.block("## What happened")
	}
	for _, scene := range scenes {
		page.block("### %s", cmp.Or(names.rooms[scene.room], "Off the map")+when(scene.from > 0, ", after "+scene.from.Words()))
		for _, told := range scene.beats {
			text := when(told.speaker != "", names.characters[told.speaker]+": ") + told.text
			page.line("- "+when(told.hidden, "**Referee only:** ")+"%s", text)
			if told.aside != "" {
				page.line("  - **Referee only:** %s", told.aside)
			}
		}
	}
	if r.cutAt != 0 {
		page.block("*The rest is too long to tell here. The journal goes on from entry %s.*", strconv.Itoa(r.cutAt))
	}
}
