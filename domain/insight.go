package domain

import (
	"slices"

	"tenfoot/domain/dice"
)

// findInsight tells the first untold insight of the room, its level or the dungeon, or else draws one.
func (g *Game) findInsight(room *roomInPlay, event *Event) Find {
	dungeon := g.dungeonMarks(room.dungeon.ID)
	for _, source := range []struct {
		insights []Insight
		told     *[]string
		prefix   string
	}{
		{room.Insights, &room.marks.Told, ""},
		{room.dungeon.level(room.OnLevel()).Insights, &dungeon.Told, levelPrefix(room.OnLevel())},
		{room.dungeon.Insights, &dungeon.Told, ""},
	} {
		for _, insight := range source.insights {
			if id := source.prefix + string(insight.ID); !slices.Contains(*source.told, id) {
				*source.told = append(*source.told, id)
				return Find{Kind: FoundInsight, Text: insight.Text}
			}
		}
	}
	return Find{Kind: FoundInsight, Text: g.draw(room, dice.Insight, event).Text}
}
