package yendor

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"
)

// File is one file of your own content. Errors quote its name, whose ending tells "monsters.toml"
// from "items.toml".
type File struct {
	_ growing

	Name, Text string
}

// ReadContent gives every .toml file in and under a directory, except those that are hidden.
func ReadContent(directory string) ([]File, error) {
	var files []File
	tree := os.DirFS(directory)
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		hidden := strings.HasPrefix(entry.Name(), ".")
		if hidden && entry.IsDir() {
			return fs.SkipDir
		}
		if hidden || entry.IsDir() || !strings.EqualFold(path.Ext(name), ".toml") {
			return nil
		}
		text, err := fs.ReadFile(tree, name)
		files = append(files, File{Name: name, Text: string(text)})
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", directory, err)
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s: it holds no .toml file: %w", directory, fs.ErrNotExist)
	}
	return files, nil
}
