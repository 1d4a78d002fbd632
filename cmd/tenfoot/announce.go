package main

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"

	"tenfoot/store"
)

// announce says where the server is, and gives the address for invitations, or "" if only this computer is known to reach it.
func (c *serveCommand) announce(ctx context.Context, log *slog.Logger, st *store.Store, addr net.Addr) (string, error) {
	local, urls := localURL(addr), []string{c.PublicURL}
	if c.LAN && c.PublicURL == "" {
		own, err := ownAddresses()
		if err != nil {
			return "", fmt.Errorf("list this computer's addresses: %w", err)
		}
		if urls, err = lanURLs(netip.MustParseAddrPort(addr.String()), own); err != nil {
			return "", err
		}
	}
	log.Info("listening", "addr", addr.String(), "url", local, "version", buildVersion())
	whose, link := "Players open their own invitations, from the Campaign view. To try a phone, scan this", urls[0]
	if c.Demo {
		demo, err := st.Demo(ctx)
		if err != nil {
			return "", fmt.Errorf("make the sample campaign: %w", err)
		}
		if err := printDemo(os.Stdout, cmp.Or(urls[0], local), demo); err != nil {
			return "", err
		}
		whose, link = "The sample's player", urls[0]+"/#token="+demo.Player
	}
	if !c.LAN {
		return c.PublicURL, nil
	}
	return urls[0], printLAN(os.Stdout, local, urls, whose, link)
}
