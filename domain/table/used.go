package table

import "slices"

// Used is which entries of a no_repeat table have come up. The zero value is none.
type Used struct {
	Fingerprint string `json:"fingerprint"` // of the entries, so that editing them starts the table over
	Drawn       []byte `json:"drawn"`       // a bit for each entry, lowest range first
}

// Clone is a copy that later draws leave alone.
func (u *Used) Clone() Used {
	return Used{Fingerprint: u.Fingerprint, Drawn: slices.Clone(u.Drawn)}
}

// take uses up the row that a roll landed on, or else the next unused one, round to the top.
//
// A roll that lands on the die gives way only to rows on the die. Otherwise rows meant for modified
// rolls would come up without a modifier, or would keep the table from ever starting over.
func (u *Used) take(t *Compiled, landed int) int {
	size := (len(t.rows) + 7) / 8
	if u.Fingerprint == t.fingerprint && len(u.Drawn) == size {
		for step := range t.rows {
			i := (landed + step) % len(t.rows)
			if !u.has(i) && (t.rows[i].onDie || !t.rows[landed].onDie) {
				u.mark(i)
				return i
			}
		}
	}
	*u = Used{Fingerprint: t.fingerprint, Drawn: make([]byte, size)}
	u.mark(landed)
	return landed
}

func (u *Used) has(row int) bool { return u.Drawn[row/8]&(1<<(row%8)) != 0 }

func (u *Used) mark(row int) { u.Drawn[row/8] |= 1 << (row % 8) }
