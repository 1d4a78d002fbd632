package main

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strings"
	"syscall"
)

const defaultAddr = "127.0.0.1:8080"

type addressFlag struct {
	Addr string `env:"TENFOOT_ADDR" placeholder:"HOST:PORT" help:"Address of the server. The default is 127.0.0.1:8080, and port 0 takes any free port."`
}

// resolve takes an empty setting as the default, where net would take it as every interface.
func (f addressFlag) resolve() (*net.TCPAddr, error) {
	addr, err := net.ResolveTCPAddr("tcp", cmp.Or(f.Addr, defaultAddr))
	if err != nil {
		return nil, fmt.Errorf("--addr must be a host and port, such as %s: %w", defaultAddr, err)
	}
	return addr, nil
}

func listen(addr *net.TCPAddr) (net.Listener, error) {
	listener, err := net.ListenTCP("tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("%s is in use, perhaps by another Tenfoot: stop that, or pick another port with --addr", addr)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: pick another address with --addr", err)
	}
	return listener, nil
}

// localURL is where a client on this machine reaches a server that listens on addr.
func localURL(addr net.Addr) string {
	host, port, _ := net.SplitHostPort(addr.String())
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port)
}

// parseRanges reads a flag's list of addresses and ranges.
func parseRanges(flag string, list []string) (ranges []netip.Prefix, err error) {
	for _, text := range list {
		prefix, err := netip.ParsePrefix(strings.TrimSpace(text))
		if addr, notOne := netip.ParseAddr(strings.TrimSpace(text)); notOne == nil {
			prefix, err = addr.Prefix(addr.BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("%s takes addresses or ranges, such as 10.0.0.0/8, not %q", flag, text)
		}
		ranges = append(ranges, prefix)
	}
	return ranges, nil
}
