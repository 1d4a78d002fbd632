package localpg

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"time"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

const downloadMajor = 17

// builds are the releases whose checksums the library carries.
var builds = map[int]embedded.PostgresVersion{15: embedded.V15, 16: embedded.V16, 17: embedded.V17, 18: embedded.V18}

// downloader keeps builds in the user's cache, or for root where the account can run them.
func downloader() embedded.DownloadProvider {
	provider := embedded.DownloadProvider{Client: &http.Client{Timeout: 10 * time.Minute}}
	if os.Geteuid() == 0 {
		provider.CacheDir = "/var/cache/tenfoot"
	}
	return provider
}

// download gives a checksummed build of Postgres, using the network only the first time.
func download(ctx context.Context, provider embedded.DownloadProvider, as account, major int, log *slog.Logger) (programs, error) {
	if major == anyMajor {
		major = downloadMajor
	}
	version, ok := builds[major]
	if !ok {
		return programs{}, errors.New("there is no build of it to download")
	}
	request := embedded.BinaryRequest{Version: version, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH}

	cached := provider
	cached.Offline = true
	build, err := cached.Acquire(ctx, request)
	if err != nil {
		log.Warn("Postgres is not installed: downloading a checksummed build, once", "version", version)
		if build, err = provider.Acquire(ctx, request); err != nil {
			return programs{}, fmt.Errorf("the download failed (%w)", err)
		}
	}

	if as.isOther() {
		// The library keeps its cache, and each entry in it, to the user who downloaded.
		err = errors.Join(letThrough(provider.CacheDir), letThrough(filepath.Dir(build.Dir)))
	}
	found, runErr := inspect(ctx, as, filepath.Join(build.Dir, "bin"))
	if err := errors.Join(err, runErr); err != nil {
		return programs{}, errors.Join(fmt.Errorf("the downloaded build does not run here (%w)", err), build.Release())
	}
	found.release = build.Release
	return found, nil
}
