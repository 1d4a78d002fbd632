package api

import (
	"bufio"
	"cmp"
	"io"
	"net/http"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"tenfoot/domain"
	"tenfoot/domain/refusal"
	"tenfoot/store"
)

// DefaultArchiveLimit is the largest archive that a server restores, unless it is told otherwise.
const DefaultArchiveLimit = 1 << 30

func (s *Server) getArchive(c *call) error {
	return s.download(c, "application/jsonl", "campaign.jsonl", func(r *store.Reader, w io.Writer) error {
		enc, lines := jsontext.NewEncoder(w), 0
		emit := func(line *domain.ArchiveLine) error {
			lines++
			return json.MarshalEncode(enc, line, json.Deterministic(true))
		}
		if err := r.Archive(c.Context(), emit); err != nil {
			return err
		}
		return emit(&domain.ArchiveLine{End: &domain.ArchiveEnd{Lines: lines}})
	})
}

func (s *Server) restoreArchive(c *call) error {
	limit := cmp.Or(s.config.ArchiveLimit, DefaultArchiveLimit)
	if c.ContentLength > limit {
		return archiveTooLarge(limit)
	}
	lines := &archiveReader{Scanner: bufio.NewScanner(http.MaxBytesReader(c.w, c.bodyWithDeadlines(), limit)), longest: longestLine(limit)}
	lines.Buffer(nil, lines.longest)
	charter, err := lines.readHeader()
	if err != nil {
		return err
	}
	founded, err := s.store.Restore(c.Context(), charter, func(r *store.Restorer) error {
		for {
			line, err := lines.next()
			if err != nil {
				return err
			}
			if line.End != nil {
				return lines.checkEnd(line.End)
			}
			if err := r.Add(c.Context(), line); err != nil {
				return lines.atLine(err)
			}
		}
	})
	if err != nil {
		return err
	}
	return c.createdCampaign(founded)
}

func archiveTooLarge(limit int64) error {
	return refusal.New(refusal.TooLarge, "The limit is %d bytes an archive on this server. Its operator can raise TENFOOT_ARCHIVE_LIMIT.", limit)
}
