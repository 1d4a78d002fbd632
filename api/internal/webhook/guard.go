package webhook

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"code.dny.dev/ssrf"

	"tenfoot/api/internal/discord"
)

const (
	lookupTimeout = 3 * time.Second
	dialTimeout   = 5 * time.Second
)

var (
	// publicAddresses knows the ranges that IANA sets apart.
	publicAddresses = ssrf.New()
	// A name that is unknown and one that is private fail alike, or a caller could list the names of the server's network.
	errNoAddress = errors.New("the host has no address that may be reached")
	// numericHost is what some resolvers take for an address, such as 2130706433 or 0x7f.1.
	numericHost = regexp.MustCompile(`(^|\.)(0x[0-9a-f]*|\d+)$`)
)

// Guard keeps webhooks out of the server's own network.
type Guard struct {
	// allowed may be reached although they are private, and over http too.
	allowed []netip.Prefix
	lookUp  func(ctx context.Context, network, host string) ([]netip.Addr, error)
}

func NewGuard(allowed []netip.Prefix) Guard {
	return Guard{allowed: allowed, lookUp: net.DefaultResolver.LookupNetIP}
}

func (g Guard) permits(scheme string, addr netip.Addr) bool {
	addr = addr.Unmap()
	if slices.ContainsFunc(g.allowed, func(allowed netip.Prefix) bool { return allowed.Contains(addr) }) {
		return true
	}
	return scheme == "https" && addr.IsValid() && publicAddresses.SafeAddr(addr) == nil
}

// addresses gives those of a host that may be dialled.
func (g Guard) addresses(ctx context.Context, scheme, host string) ([]netip.Addr, error) {
	written, err := netip.ParseAddr(host)
	found := []netip.Addr{written}
	if err != nil {
		ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
		defer cancel()
		found, _ = g.lookUp(ctx, "ip", host) // A failure leaves no address, which is all that is told of it.
	}
	if found = slices.DeleteFunc(found, func(addr netip.Addr) bool { return !g.permits(scheme, addr) }); len(found) == 0 {
		return nil, errNoAddress
	}
	return found, nil
}

// dialer dials only the very addresses that it has checked, so a name cannot change its answer in between.
func (g Guard) dialer(scheme string) func(ctx context.Context, network, address string) (net.Conn, error) {
	return func(ctx context.Context, network, address string) (conn net.Conn, err error) {
		host, port, err := net.SplitHostPort(address)
		if err != nil {
			return nil, err
		}
		addrs, err := g.addresses(ctx, scheme, host)
		for _, addr := range addrs {
			if conn, err = (&net.Dialer{Timeout: dialTimeout}).DialContext(ctx, network, net.JoinHostPort(addr.Unmap().String(), port)); err == nil {
				break
			}
		}
		return conn, err
	}
}

// checkURL says what is plainly wrong with a URL, or nothing. It never quotes the URL, which is a credential.
func (g Guard) checkURL(ctx context.Context, text string) (fault string) {
	if len(text) > maxURLBytes {
		return fmt.Sprintf("The limit is %d bytes a URL.", maxURLBytes)
	}
	address, err := url.Parse(text)
	if err != nil || address.Hostname() == "" || address.Scheme != "https" && address.Scheme != "http" || strings.Contains(text, " ") {
		return "This is not a web address. Give a whole one, starting with https://."
	}
	if port, err := strconv.ParseUint(address.Port(), 10, 16); address.Port() != "" && (err != nil || port == 0) {
		return "A port is a number from 1 to 65535."
	}
	if discord.IsHost(address.Hostname()) && !discord.IsWebhook(text) {
		return "This is not the address of a Discord webhook. In the channel's settings, choose Integrations, Webhooks and Copy Webhook URL."
	}
	if g.mayTry(ctx, address.Scheme, address.Hostname()) {
		return ""
	}
	if address.Scheme == "http" {
		return "A webhook needs https. Plain http reaches only what the server's operator lists in TENFOOT_WEBHOOK_ALLOW."
	}
	return "A webhook needs a public address. A private one must be listed by the server's operator in TENFOOT_WEBHOOK_ALLOW."
}

// mayTry gives a name over https the benefit of the doubt, since what counts is where it leads when it is dialled.
func (g Guard) mayTry(ctx context.Context, scheme, host string) bool {
	if addr, err := netip.ParseAddr(host); err == nil {
		return g.permits(scheme, addr)
	}
	switch name := strings.ToLower(strings.TrimSuffix(host, ".")); {
	case numericHost.MatchString(name):
		return false
	case scheme == "https" && !strings.HasSuffix("."+name, ".localhost"):
		return true
	case len(g.allowed) == 0:
		return false
	}
	_, err := g.addresses(ctx, scheme, host)
	return err == nil
}
