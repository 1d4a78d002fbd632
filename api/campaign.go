package api

import (
	"net/http"

	"github.com/go-json-experiment/json/jsontext"

	"tenfoot/api/internal/view"
	"tenfoot/domain"
	"tenfoot/store"
)

func (s *Server) createCampaign(c *call) error {
	var req struct {
		domain.Charter
		Sample bool `json:"sample"`
	}
	if err := c.decode(maxBodyBytes, &req); err != nil {
		return err
	}
	if err := req.Check(); err != nil {
		return err
	}
	founded, err := s.store.CreateCampaign(c.Context(), req.Charter, req.Sample)
	if err != nil {
		return err
	}
	return c.createdCampaign(founded)
}

func (c *call) createdCampaign(founded store.Founded) error {
	shown := view.OfCampaign(founded.Campaign, domain.Referee)
	shown.Token, c.token.Campaign = founded.Secret, shown.ID
	return c.saved(true, shown.Charter, shown)
}

func (s *Server) listCampaigns(c *call) error {
	after, p := domain.CampaignID(c.query.id("after")), c.newPage()
	if err := c.query.err(); err != nil {
		return err
	}
	campaigns, err := s.store.Campaigns(c.Context(), after, p.limit+1)
	if err != nil {
		return err
	}
	for _, campaign := range campaigns {
		if !p.add(view.OfCampaign(campaign, domain.Referee), string(campaign.ID)) {
			break
		}
	}
	if p.err != nil {
		return p.err
	}
	return c.json(http.StatusOK, p.page)
}

func (s *Server) getCampaign(c *call) error {
	var shown view.Campaign
	if err := s.look(c, func(g *domain.Game) error {
		shown = view.OfCampaign(g.Campaign(), c.token.Role)
		return nil
	}); err != nil {
		return err
	}
	return c.document(http.StatusOK, shown.Charter, shown)
}

func (s *Server) patchCampaign(c *call) error {
	var sent struct {
		domain.Charter
		effectiveField
		ID jsontext.Value `json:"id"`
	}
	if err := c.decode(maxBodyBytes, &sent); err != nil {
		return err
	}
	var campaign domain.Campaign
	if err := s.edit(c, func(e *store.Editor) (err error) {
		if campaign, err = e.Campaign(c.Context()); err != nil {
			return err
		}
		charter, err := replacement(c, "campaign", "", &campaign.Charter, &sent.Charter)
		if err != nil {
			return err
		}
		if err := charter.Check(); err != nil {
			return err
		}
		campaign.Charter = *charter
		return e.SaveCharter(c.Context(), *charter)
	}); err != nil {
		return err
	}
	return c.document(http.StatusOK, campaign.Charter, view.OfCampaign(campaign, domain.Referee))
}

func (s *Server) deleteCampaign(c *call) error {
	if err := s.edit(c, func(e *store.Editor) error {
		campaign, err := e.Campaign(c.Context())
		if err != nil {
			return err
		}
		if err := preconditions(c, &campaign.Charter); err != nil {
			return err
		}
		return e.DeleteCampaign(c.Context())
	}); err != nil {
		return err
	}
	return c.noContent()
}
