package api_test

import (
	"archive/zip"
	"io/fs"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenfoot/api"
)

func TestFoundrysManifestNamesTheHostThatWasAskedOrThePublicURL(t *testing.T) {
	t.Parallel()
	direct := sharedServer(t)
	for origin, server := range map[string]*server{
		direct.URL:                direct,
		"https://tenfoot.example": direct.sibling(t, api.Config{PublicURL: "https://tenfoot.example"}),
	} {
		manifest := server.stranger(t).with("X-Forwarded-Host", "elsewhere.example").get("/foundry/module.json")
		manifest.shows(`{"id": "tenfoot", "title": "Tenfoot", "compatibility": {"minimum": "13"}}`)
		assert.Regexp(t, `^\d+\.\d+\.\d+$`, manifest.str("version"))
		assert.Equal(t, origin+"/foundry/module.json", manifest.str("manifest"))
		assert.Equal(t, origin+"/foundry/module.zip", manifest.str("download"))
	}
}

func TestFoundrysManifestNamesHTTPSBehindAProxyThatSaysSo(t *testing.T) {
	t.Parallel()
	server := sharedServer(t)
	manifest := server.stranger(t).with("X-Forwarded-Proto", "https").get("/foundry/module.json")
	assert.Equal(t, strings.Replace(server.URL, "http:", "https:", 1)+"/foundry/module.zip", manifest.str("download"))
}

func TestFoundrysZipHoldsTheManifestAndAllThatItNames(t *testing.T) {
	t.Parallel()
	foundry := sharedServer(t).stranger(t)
	manifest, packed := foundry.get("/foundry/module.json"), foundry.get("/foundry/module.zip").raw
	module, err := zip.NewReader(strings.NewReader(packed), int64(len(packed)))
	require.NoError(t, err)
	file := func(name string) string {
		content, err := fs.ReadFile(module, name)
		require.NoError(t, err)
		return string(content)
	}

	assert.Equal(t, manifest.raw, file("module.json"))
	assert.Contains(t, file(manifest.str("esmodules.0")), "getSceneControlButtons")
	assert.Contains(t, file(manifest.str("styles.0")), "#tenfoot")
	assert.Contains(t, file("LICENSES.txt"), "== turndown")
}
