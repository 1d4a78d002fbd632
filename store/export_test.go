package store

import "github.com/jackc/pgx/v5/pgxpool"

var OpenConfig = open

func (s *Store) Pool() *pgxpool.Pool { return s.pool }
