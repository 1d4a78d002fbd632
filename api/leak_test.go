package api_test

import (
	"testing"

	"go.uber.org/goleak"

	"tenfoot/store/pgtest"
)

// TestMain fails the run if any goroutine outlives the tests.
func TestMain(m *testing.M) { goleak.VerifyTestMain(onPostgres{m}) }

type onPostgres struct{ tests *testing.M }

func (p onPostgres) Run() int { return pgtest.Main(p.tests) }
