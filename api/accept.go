package api

import (
	"cmp"
	"mime"
	"net/http"
	"strconv"
	"strings"
)

// prefersText reports whether the caller ranks plain text above JSON.
func prefersText(r *http.Request) bool {
	accept := r.Header.Get("Accept")
	return strings.Contains(strings.ToLower(accept), "text/") && quality(accept, "text/plain") > quality(accept, "application/json")
}

// quality is the q of the most specific range of an Accept header that covers a media type.
func quality(accept, mediaType string) float64 {
	family, _, _ := strings.Cut(mediaType, "/")
	for _, wanted := range []string{mediaType, family + "/*", "*/*"} {
		for part := range strings.SplitSeq(accept, ",") {
			if name, params, err := mime.ParseMediaType(part); err == nil && name == wanted {
				q, _ := strconv.ParseFloat(cmp.Or(params["q"], "1"), 64) // A q that is no number counts as 0.
				return q
			}
		}
	}
	return 0
}

func acceptsGzip(r *http.Request) bool {
	return quality(strings.Join(r.Header.Values("Accept-Encoding"), ","), "gzip") > 0
}
