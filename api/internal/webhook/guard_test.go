package webhook

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"tenfoot/api/internal/list"
)

// scripted is a guard whose names are made up. These tests ask it questions, and dial nothing.
func scripted(allowed ...string) Guard {
	names := map[string][]string{
		"public.example": {"8.8.8.8"}, "inside.example": {"10.0.0.5"}, "localhost": {"127.0.0.1", "::1"},
		"mixed.example": {"192.168.1.1", "::ffff:10.0.0.5", "8.8.8.8", "fd00::1"},
	}
	return Guard{allowed: list.Map(allowed, netip.MustParsePrefix), lookUp: func(_ context.Context, _, host string) ([]netip.Addr, error) {
		if names[host] == nil {
			return nil, errors.New("no such host")
		}
		return list.Map(names[host], netip.MustParseAddr), nil
	}}
}

func TestOnlyAPublicAddressMayBeDialledAndOnlyOverHTTPS(t *testing.T) {
	guard := scripted()
	for _, host := range []string{
		"0.0.0.0", "127.0.0.1", "127.9.9.9", "10.1.2.3", "172.16.0.1", "192.168.0.1", "169.254.169.254", "100.100.100.200", "192.0.0.192", "198.18.0.1",
		"224.0.0.1", "255.255.255.255", "::", "::1", "::127.0.0.1", "::ffff:127.0.0.1", "::ffff:a9fe:a9fe", "fe80::1", "fe80::1%eth0", "fd00:ec2::254",
		"ff02::1", "64:ff9b::a00:1", "2002:a00:1::", "2001::1", "2606:4700::1%eth0", "inside.example", "localhost", "unknown.example",
	} {
		_, err := guard.addresses(t.Context(), "https", host)
		assert.ErrorIs(t, err, errNoAddress, host)
	}
	for host, want := range map[string]string{
		"8.8.8.8": "[8.8.8.8]", "2606:4700::1": "[2606:4700::1]", "public.example": "[8.8.8.8]", "mixed.example": "[8.8.8.8]",
	} {
		addrs, _ := guard.addresses(t.Context(), "https", host)
		assert.Equal(t, want, fmt.Sprint(addrs), host)
		_, err := guard.addresses(t.Context(), "http", host)
		assert.ErrorIs(t, err, errNoAddress, host)
	}
}

func TestAnAllowedRangeMayBeDialledOverHTTPTooButOpensNothingElse(t *testing.T) {
	guard := scripted("10.0.0.0/24")
	for scheme, want := range map[string]string{"http": "[::ffff:10.0.0.5]", "https": "[::ffff:10.0.0.5 8.8.8.8]"} {
		addrs, _ := guard.addresses(t.Context(), scheme, "mixed.example")
		assert.Equal(t, want, fmt.Sprint(addrs))
	}
}

func TestANameThatTurnsPrivateAfterItIsSavedIsNotDialled(t *testing.T) {
	guard := scripted()
	assert.Empty(t, guard.checkURL(t.Context(), "https://inside.example/hook"))
	_, err := guard.addresses(t.Context(), "https", "inside.example")
	assert.ErrorIs(t, err, errNoAddress)
}

func TestAURLThatIsPlainlyNotAllowedIsRefusedWhenSaved(t *testing.T) {
	strict, lenient := scripted(), scripted("10.0.0.0/24", "127.0.0.1/32")
	for url, want := range map[string]string{
		"http://public.example/": "needs https", "http://8.8.8.8/": "needs https", "http://unknown.example/": "needs https",
		"https://192.168.0.1/": "public address", "https://[::1]/": "public address", "https://[::ffff:192.168.0.1]/": "public address",
		"https://public.example@169.254.169.254/": "public address", "https://app.LOCALHOST./": "public address",
		"https://2130706433/": "public address", "https://0x7f.1/": "public address", "https://0177.0.0.1/": "public address",
		"https://public.example:0/": "port", "https://public.example:70000/": "port",
		"https:///hook": "web address", "public.example/hook": "web address", "file:///etc/hosts": "web address", "https://public.example/a b": "web address",
	} {
		assert.Contains(t, strict.checkURL(t.Context(), url), want, url)
		assert.Contains(t, lenient.checkURL(t.Context(), url), want, url)
	}
	for _, url := range []string{"http://10.0.0.5:9000/", "http://inside.example/", "https://localhost/", "HTTP://localhost:9000"} {
		assert.NotEmpty(t, strict.checkURL(t.Context(), url), url)
		assert.Empty(t, lenient.checkURL(t.Context(), url), url)
	}
}

func TestRetriesBeginWithinASecondAndSlowToTenMinutes(t *testing.T) {
	for failures, most := range map[int]time.Duration{0: time.Second, 3: 8 * time.Second, 10: 10 * time.Minute, 1000: 10 * time.Minute} {
		assert.InDelta(t, 0.75*most.Seconds(), backoff(failures).Seconds(), 0.25*most.Seconds())
	}
}
