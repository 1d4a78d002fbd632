package store

import "github.com/jackc/pgx/v5/pgxpool"

var OpenConfig, CommitSQL = open, commitSQL

func (s *Store) Pool() *pgxpool.Pool { return s.pool }
