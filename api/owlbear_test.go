package api_test

import (
	"encoding/base64"
	"os"
	"regexp"
	"testing"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type owlbearManifest struct {
	Name            string `json:"name"`
	Version         string `json:"version"`
	ManifestVersion int    `json:"manifest_version"`
	Description     string `json:"description"`
	Icon            string `json:"icon"`
	Background      string `json:"background_url"`
	Action          struct {
		Icon    string `json:"icon"`
		Popover string `json:"popover"`
	} `json:"action"`
}

func TestOwlbearCanFetchTheManifestAndAllThatItNames(t *testing.T) {
	t.Parallel()
	owlbear := sharedServer(t).stranger(t).with("Origin", "https://www.owlbear.rodeo")
	fetch := func(path, contentType string) string {
		status, header, body := owlbear.onTheWire("GET", path, "identity")
		require.Equal(t, 200, status, path)
		assert.Equal(t, "*", header.Get("Access-Control-Allow-Origin"), path)
		assert.Contains(t, header.Get("Content-Type"), contentType, path)
		return body
	}

	var manifest, library owlbearManifest
	require.NoError(t, json.Unmarshal([]byte(fetch("/owlbear/manifest.json", "application/json")), &manifest))
	libraryPackage, err := os.ReadFile("../clients/client/package.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(libraryPackage, &library))
	assert.Equal(t, library.Version, manifest.Version)
	assert.Equal(t, 1, manifest.ManifestVersion)
	assert.Equal(t, "Tenfoot", manifest.Name)
	assert.NotEmpty(t, manifest.Description)
	assert.LessOrEqual(t, utf8.RuneCountInString(manifest.Description), 128)

	fetch(manifest.Icon, "image/svg+xml")
	fetch(manifest.Action.Icon, "image/svg+xml")
	assert.Contains(t, fetch("/owlbear/LICENSES.txt", "text/plain"), "@owlbear-rodeo/sdk")
	obrref := "?obrref=" + base64.StdEncoding.EncodeToString([]byte("https://www.owlbear.rodeo a-room"))
	for _, page := range []string{manifest.Action.Popover, manifest.Background, "/owlbear/menu.html"} {
		scripts := regexp.MustCompile(`src="(.+?)"`).FindAllStringSubmatch(fetch(page+obrref, "text/html"), -1)
		require.NotEmpty(t, scripts, page)
		assert.Equal(t, "/owlbear/referrer.js", scripts[0][1], "%s must check obrref before the SDK loads", page)
		for _, script := range scripts {
			fetch(script[1], "javascript")
		}
	}
}

func TestOnlyOwlbearMayFrameItsPagesAndAnySiteTheScreen(t *testing.T) {
	t.Parallel()
	browser := sharedServer(t).stranger(t)
	policy := func(path string) string {
		_, header, _ := browser.onTheWire("GET", path, "identity")
		return header.Get("Content-Security-Policy")
	}

	assert.Contains(t, policy("/"), "default-src 'none'")
	assert.NotContains(t, policy("/"), "frame-")
	assert.Equal(t, policy("/")+"; frame-src 'self'; frame-ancestors https://owlbear.rodeo https://*.owlbear.rodeo https://owlbear.app https://*.owlbear.app", policy("/owlbear/popover.html"))

	for _, path := range []string{"/owlbear/no-such.js", "/owlbear/..%2Findex.html", "/assets/owlbear%2Fpopover.html", "/assets/owlbear"} {
		status, _, _ := browser.onTheWire("GET", path, "identity")
		assert.Equal(t, 404, status, path)
	}
}
