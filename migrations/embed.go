// Package migrations holds the schema as numbered pairs of SQL files,
// NNNN_name.up.sql and NNNN_name.down.sql. Each file runs as one transaction.
package migrations

import "embed"

// FS is the SQL files.
//
//go:embed *.sql
var FS embed.FS
