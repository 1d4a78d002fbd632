// Package screen holds the built table screen, API reference and tabletop packages. The source is in clients, and `make screen` builds it.
package screen

import (
	"embed"
	"io/fs"
)

//go:embed dist
var dist embed.FS

// File gives a built file by its name.
func File(name string) ([]byte, error) { return fs.ReadFile(dist, "dist/"+name) }

// Names lists the built files of a folder.
func Names(folder string) ([]string, error) {
	files, err := dist.ReadDir("dist/" + folder)
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = file.Name()
	}
	return names, err
}
