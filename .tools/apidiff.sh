#!/usr/bin/env bash
# Fails if the exported Go names would break a caller of any release. Usage: apidiff.sh APIDIFF
# Each release is read from its source, since saved export data may not outlive a Go version.
set -euo pipefail
apidiff=$(realpath "$1")
cd "$(dirname "$0")/.."

fail() {
	printf '%s\n' "$@" >&2
	exit 1
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

allowed=.tools/apidiff-allowed.txt
unexplained=$(awk '/^[^#]/ && above !~ /^# Why: ./ { print } { above = $0 }' $allowed)
[[ -z $unexplained ]] || fail "$allowed has no \"# Why: ...\" line above:" "$unexplained"

module=$(go list -m)
"$apidiff" -m -w "$scratch/now" "$module"

for release in api/testdata/released/*/; do
	# A release is the commit that saved it, unless it names another.
	commit=$(cat "${release}commit" 2>/dev/null || git log -1 --diff-filter=A --format=%H -- "${release}openapi.yaml")
	[[ -n $commit ]] || fail "Commit $release first."
	echo "$release at $commit"
	git cat-file -e "$commit^{commit}" 2>/dev/null ||
		fail "This checkout lacks commit $commit. If it is a shallow clone, run: git fetch --unshallow"

	source=$(mktemp -d "$scratch/source.XXXXXX")
	git archive "$commit" | tar -x -C "$source"
	(cd "$source" && "$apidiff" -m -w "$scratch/then" "$module")

	# apidiff exits with 0 whatever it finds, so its report decides.
	"$apidiff" -m -incompatible "$scratch/then" "$scratch/now" >"$scratch/report" 2>"$scratch/log" || fail "$(<"$scratch/log")"
	broken=$(awk 'FILENAME == ARGV[1] { allowed[$0]; next } !($0 in allowed)' $allowed "$scratch/report")
	[[ -z $broken ]] || fail "$broken" "These changes break $release. Undo them, or see $allowed."
done
