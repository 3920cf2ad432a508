// Command dist builds the release archives, from the root of the repository:
//
//	dist VERSION LDFLAGS FOLDER OS/ARCH...
package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const server = "./server/cmd/wildbond-server"

var programs = []string{server, "./client/cmd/wildbond", "./client/cmd/wildbond-bot"}

func main() {
	err := errors.New("usage: dist VERSION LDFLAGS FOLDER OS/ARCH")
	if len(os.Args) > 4 {
		err = release(os.Args[1], os.Args[2], os.Args[3], os.Args[4:])
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func release(version, ldflags, folder string, platforms []string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var sums strings.Builder
	for _, platform := range platforms {
		name, archive, err := build(version, ldflags, platform)
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		if err := os.WriteFile(filepath.Join(folder, name), archive, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(folder, name))
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), []byte(sums.String()), 0o644)
}

// build returns the file name and the bytes of one platform's archive.
func build(version, ldflags, platform string) (string, []byte, error) {
	scratch, err := os.MkdirTemp("", "wildbond-dist")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(scratch)
	name := "wildbond-" + version + "-" + strings.ReplaceAll(platform, "/", "-")
	top := filepath.Join(scratch, name)

	if _, err := goFor(platform, append([]string{"build", "-trimpath", "-ldflags", ldflags, "-o", top + "/"}, programs...)...); err != nil {
		return "", nil, err
	}
	notices, err := noticesFor(platform)
	if err != nil {
		return "", nil, err
	}
	readme, err := os.ReadFile("README.md")
	if err != nil {
		return "", nil, err
	}
	if err := errors.Join(
		os.WriteFile(filepath.Join(top, "THIRD-PARTY-NOTICES.txt"), notices, 0o644),
		os.WriteFile(filepath.Join(top, "README.md"), readme, 0o644),
		os.CopyFS(filepath.Join(top, "docs"), os.DirFS("docs")),
		packExamples(filepath.Join(top, examplesFolder)),
	); err != nil {
		return "", nil, err
	}
	if strings.HasPrefix(platform, "windows/") {
		archive, err := zipOf(os.DirFS(scratch))
		return name + ".zip", archive, err
	}
	archive, err := tarOf(os.DirFS(scratch))
	return name + ".tar.gz", archive, err
}

// goFor runs the go command for a platform, and returns its output.
func goFor(platform string, args ...string) (string, error) {
	system, architecture, _ := strings.Cut(platform, "/")
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+architecture), os.Stderr
	out, err := cmd.Output()
	return string(out), err
}
