package domain

import (
	"slices"

	"tenfoot/domain/ident"
)

// claims are the characters that a token's holder has rolled up.
type claims struct {
	Characters []ident.ID `json:"characters,omitempty"`
}

// claimant exists for each character that a player has rolled up.
type claimant struct {
	Token ident.ID `json:"token"`
}

const (
	kindClaims   Kind = "claims"
	kindClaimant Kind = "claimant"
)

// An archive has no tokens for these to belong to.
var (
	claimRecords    = declare(kindClaims, noPrep, leftOut[claims]())
	claimantRecords = declare(kindClaimant, noPrep, leftOut[claimant]())
)

// WithClaims gives a token with the characters that its holder has rolled up added to those that it names.
func (g *Game) WithClaims(token Token) Token {
	if token.Role == Player {
		token.Characters = slices.Clone(token.Characters)
		for _, id := range claimRecords.findOrBlank(g, ident.ID(token.ID)).Characters {
			token.Characters = with(token.Characters, id)
		}
	}
	return token
}

// dropClaim keeps a later character of the same id from being the player's.
func (g *Game) dropClaim(id ident.ID) {
	if by := claimantRecords.find(g, id); by != nil {
		claimed := claimRecords.findOrBlank(g, by.Token)
		claimed.Characters = without(claimed.Characters, id)
		claimantRecords.remove(g, id)
	}
}
