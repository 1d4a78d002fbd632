package api

import (
	"archive/zip"
	"bytes"
	"cmp"
	"net/http"
	"time"

	"github.com/go-json-experiment/json"

	"tenfoot/api/screen"
)

const foundryManifestName = "module.json"

// zipTime is fixed, since embedded files have no time. With none, a zip gives its files a month and day of 0.
var zipTime = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

func (s *Server) foundryManifest(c *call) error {
	manifest, err := s.addressedManifest(c)
	if err != nil {
		return err
	}
	return c.send(http.StatusOK, jsonType, manifest)
}

// foundryModule packs the zip anew for each call, since Foundry looks for updates at the address in the manifest inside.
func (s *Server) foundryModule(c *call) error {
	manifest, err := s.addressedManifest(c)
	if err != nil {
		return err
	}
	names, err := screen.Names("foundry")
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range names {
		content := manifest
		if name != foundryManifestName {
			if content, err = screen.File("foundry/" + name); err != nil {
				return err
			}
		}
		if err := addToZip(archive, name, content); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return c.send(http.StatusOK, "application/zip", packed.Bytes())
}

func addToZip(archive *zip.Writer, name string, content []byte) error {
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: zipTime}
	header.SetMode(0o644)
	file, err := archive.CreateHeader(header)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return err
}

// addressedManifest adds this server's addresses to the built manifest.
func (s *Server) addressedManifest(c *call) ([]byte, error) {
	built, err := screen.File("foundry/" + foundryManifestName)
	if err != nil {
		return nil, err
	}
	var manifest map[string]any
	if err := json.Unmarshal(built, &manifest); err != nil {
		return nil, err
	}
	origin := cmp.Or(s.config.PublicURL, c.calledOrigin())
	manifest["manifest"], manifest["download"] = origin+"/foundry/module.json", origin+"/foundry/module.zip"
	return encode(manifest)
}

// calledOrigin believes any caller about https, since the answer goes back only to them.
func (c *call) calledOrigin() string {
	if c.Header.Get("X-Forwarded-Proto") == "https" {
		return "https://" + c.Host
	}
	return "http://" + c.Host
}
