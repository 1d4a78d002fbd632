package refusal_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenfoot/domain/refusal"
)

func TestARefusalKeepsItsCodeWhenWrapped(t *testing.T) {
	err := refusal.New(refusal.Dead, "%s is dead.", "Aldric")

	require.EqualError(t, err, "Aldric is dead.")
	assert.Equal(t, refusal.Dead, refusal.CodeOf(fmt.Errorf("searching: %w", err)))
}

func TestOtherErrorsHaveNoCode(t *testing.T) {
	assert.Empty(t, refusal.CodeOf(errors.New("disk full")))
	assert.Empty(t, refusal.CodeOf(nil))
}
