package api

import (
	"net/http"
	"slices"

	"tenfoot/domain"
)

type handler func(*call) error

type route struct {
	method, path string
	access       access
	handle       handler
	// query lists the parameters that the route takes, since a mistyped one must not pass in silence.
	query []string
}

const (
	campaign  = "/v1/campaigns/{campaign}"
	excursion = campaign + "/excursions/{excursion}"
	dungeon   = campaign + "/dungeons/{dungeon}"
	character = campaign + "/characters/{character}"
)

// routes is every route of the API, in the order of openapi.yaml.
func (s *Server) routes() []route {
	const get, post, put, patch, del = http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete
	var (
		paging  = []string{"after", "limit"}
		filters = []string{"order", "excursion", "dungeon", "room", "character", "action"}
		history = slices.Concat(paging, filters)
		with    = func(base []string, more ...string) []string { return slices.Concat(base, more) }
	)
	return []route{
		{get, "/healthz", anyone, s.healthz, nil},
		{get, "/readyz", anyone, s.readyz, nil},
		{get, "/openapi.yaml", anyone, s.openAPI, nil},
		{get, "/", anyone, s.page("index.html"), nil},
		{get, "/docs", anyone, s.page("docs.html"), nil},
		{get, "/assets/{file}", anyone, s.asset, nil},

		{post, "/v1/campaigns", founder, s.createCampaign, nil},
		{get, "/v1/campaigns", admin, s.listCampaigns, paging},
		{get, "/v1/me", member, s.me, nil},
		{get, campaign, member, s.getCampaign, nil},
		{patch, campaign, referee, s.patchCampaign, nil},
		{del, campaign, referee, s.deleteCampaign, nil},

		{get, campaign + "/tokens", referee, s.listTokens, paging},
		{post, campaign + "/tokens", referee | admin, s.createToken, nil},
		{get, campaign + "/tokens/{token}", referee, s.getToken, nil},
		{del, campaign + "/tokens/{token}", referee, s.deleteToken, nil},

		{get, campaign + "/dungeons", member, s.listDungeons, paging},
		{post, campaign + "/dungeons", referee, s.writeDungeon, nil},
		{get, dungeon, member, s.getDungeon, nil},
		{put, dungeon, referee, s.writeDungeon, nil},
		{patch, dungeon, referee, s.writeDungeon, nil},
		{del, dungeon, referee, s.deleteDungeon, nil},
		{get, dungeon + "/map", member, s.getMap, []string{"level"}},

		{get, dungeon + "/rooms", member, s.listRooms, paging},
		{post, dungeon + "/rooms", referee, s.writeRoom, nil},
		{get, dungeon + "/rooms/{room}", member, s.getRoom, nil},
		{put, dungeon + "/rooms/{room}", referee, s.writeRoom, nil},
		{patch, dungeon + "/rooms/{room}", referee, s.writeRoom, nil},
		{del, dungeon + "/rooms/{room}", referee, s.deleteRoom, nil},

		{get, campaign + "/tables", referee, s.listTables, paging},
		{post, campaign + "/tables", referee, s.writeTable, nil},
		{get, campaign + "/tables/{table}", referee, s.getTable, nil},
		{put, campaign + "/tables/{table}", referee, s.writeTable, nil},
		{patch, campaign + "/tables/{table}", referee, s.writeTable, nil},
		{del, campaign + "/tables/{table}", referee, s.deleteTable, nil},
		{post, campaign + "/tables/{table}/rolls", referee | journaled, s.rollTable, []string{"dry_run"}},

		{get, campaign + "/characters", member, s.listCharacters, paging},
		{post, campaign + "/characters", referee | journaled, s.createCharacter, nil},
		{get, character, member, s.getCharacter, nil},
		{put, character, referee | journaled, s.changeCharacter, nil},
		{patch, character, referee | journaled, s.changeCharacter, nil},
		{del, character, referee | journaled, s.deleteCharacter, nil},
		{post, character + "/wounds", referee | journaled, onCharacter(s.playForCharacter, (*domain.Game).AddWound), nil},
		{del, character + "/wounds/{wound}", referee | journaled, s.offSheet("wound", (*domain.Game).Heal), nil},
		{post, character + "/items", referee | journaled, onCharacter(s.playForCharacter, (*domain.Game).AddItem), nil},
		{del, character + "/items/{item}", referee | journaled, s.offSheet("item", (*domain.Game).DropItem), nil},
		{post, character + "/awards", referee | journaled, onCharacter(s.playForEntry, (*domain.Game).Award), nil},
		{post, character + "/advances", referee | journaled, onCharacter(s.playForEntry, (*domain.Game).Advance), nil},

		{post, campaign + "/peril/tasks", member | journaled, inCampaign(s, (*domain.Game).Task), nil},
		{post, campaign + "/peril/attacks", referee | journaled, inCampaign(s, (*domain.Game).Attack), nil},
		{post, campaign + "/peril/spells", member | journaled, inCampaign(s, (*domain.Game).Cast), nil},
		{post, campaign + "/journal/{seq}/roll", member | journaled, onEntry(s, (*domain.Game).Answer), nil},

		{get, campaign + "/excursions", member, s.listExcursions, with(paging, "status")},
		{post, campaign + "/excursions", referee | journaled, s.startExcursion, nil},
		{get, excursion, member, s.getExcursion, []string{"room"}},
		{patch, excursion, referee | journaled, s.correctExcursion, nil},
		{post, excursion + "/party", referee | journaled, inExcursion(s, (*domain.Game).Join), nil},
		{del, excursion + "/party/{character}", referee | journaled, s.leaveParty, nil},
		{post, excursion + "/searches", member | journaled, inExcursion(s, (*domain.Game).Search), nil},
		{post, excursion + "/actions", referee | journaled, inExcursion(s, (*domain.Game).Act), nil},
		{post, excursion + "/checks", referee | journaled, inExcursion(s, (*domain.Game).Check), nil},
		{post, excursion + "/timers", referee | journaled, inExcursion(s, (*domain.Game).StartTimer), nil},
		{patch, excursion + "/timers/{timer}", referee | journaled, s.changeTimer, nil},
		{del, excursion + "/timers/{timer}", referee | journaled, s.endTimer, nil},
		{post, excursion + "/end", referee | journaled, s.endExcursion, nil},
		{get, excursion + "/recap", member, s.getRecap, nil},

		{post, campaign + "/rolls", member | journaled, inCampaign(s, (*domain.Game).Roll), nil},
		{get, campaign + "/rolls", member, s.listRolls, with(history, "purpose")},
		{post, campaign + "/notes", member | journaled, inCampaign(s, (*domain.Game).Note), nil},
		{post, campaign + "/corrections", referee | journaled, inCampaign(s, (*domain.Game).Correct), nil},
		{get, campaign + "/journal", member, s.listJournal, history},
		{get, campaign + "/journal/{seq}", member, s.getEntry, nil},
		{post, campaign + "/journal/{seq}/undo", referee | journaled, s.undo, nil},
		{post, campaign + "/journal/{seq}/reveal", referee | journaled, onEntry(s, (*domain.Game).Reveal), nil},
		{get, campaign + "/stream", member | byQuery, s.stream, []string{"after", "token"}},

		{get, campaign + "/odds/search", member, s.searchOdds, []string{"die"}},
		{get, campaign + "/odds/dice", member, s.diceOdds, []string{"notation"}},
		{get, campaign + "/odds/peril", member, s.perilOdds, []string{"dice", "modifier", "difficulty", "target", "character", "wounds_to_die"}},

		{post, campaign + "/imports", referee, s.importFile, []string{"name", "dry_run", "replace", "into", "level"}},
		{get, campaign + "/tables/{table}/export", referee, s.exportTable, []string{"format"}},
		{get, campaign + "/rolls/export", member, s.exportRolls, with(filters, "purpose")},
		{get, campaign + "/archive", referee, s.getArchive, nil},
		{post, "/v1/archives", founder, s.restoreArchive, nil},
	}
}
