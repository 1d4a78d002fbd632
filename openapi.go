// Package tenfoot holds the API contract, so that the binary can serve it.
package tenfoot

import _ "embed"

// OpenAPI is openapi.yaml.
//
//go:embed openapi.yaml
var OpenAPI []byte
