// Package content holds Tenfoot's own tables and its sample campaign, as the documents that the API takes.
package content

import "embed"

// FS has the built-in tables under tables/ and the sample campaign under sample/.
//
//go:embed tables sample
var FS embed.FS
