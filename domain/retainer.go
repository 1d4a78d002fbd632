package domain

// afterSheetChange follows a change to a character who had this name and status before it.
// Players hear of a retainer's new name or status, though the rest of the entry stays hidden.
func (g *Game) afterSheetChange(c *Character, name string, status Status) {
	excursion := g.afterStatusChange(c, status)
	if excursion == nil || !c.IsNPC() || !g.entry.Hidden || c.Status == status && c.Name == name {
		return
	}
	event := Event{Type: EventCharacterChanged, Character: c.ID, Change: Updated, Part: partStatus, Name: c.Name, Status: c.Status}
	if c.Name != name {
		event.Text = name + " is now called " + c.Name + "."
	}
	if c.Status != status {
		event.Text = sentences(event.Text, c.Name+" is "+string(c.Status))
	}
	for i := range g.entry.Events {
		g.entry.Events[i].Hidden = true
	}
	g.entry.Hidden = false
	g.tell(event)
}

// KnownMember gives a member with the name and status that players know them by.
// Once an excursion has ended, players no longer hear what becomes of its retainers.
func (g *Game) KnownMember(excursion *Excursion, member Member) Member {
	if member.Name != "" {
		return member
	}
	if c := g.Character(member.Character); c != nil && (excursion.Status == Open || !c.IsNPC()) {
		member.Name, member.Status = c.Name, c.Status
	}
	return member
}
