package main

import (
	"errors"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

func TestReadsArePublicUnlessEveryWayInIsClosed(t *testing.T) {
	for args, closed := range map[string]bool{
		"": false, "--sign-up=false": false, "--guests=false": false,
		"--sign-up=false --guests=false": true, "--sign-up=false --guests=false --public-reads": false, "--public-reads=false": true,
	} {
		o, flags := &serveOptions{}, pflag.NewFlagSet("serve", pflag.ContinueOnError)
		o.declare(flags)
		if err := errors.Join(flags.Parse(strings.Fields(args)), o.resolve(nil)); err != nil || o.NoPublicReads != closed {
			t.Errorf("%q: closed is %v with the error %v, want %v", args, o.NoPublicReads, err, closed)
		}
	}
}

func TestOriginsAreTakenAsBrowsersWriteThem(t *testing.T) {
	const want = "https://a.org https://example.org http://[::1]:8080 https://*.example.com capacitor://localhost loopback *"
	o, flags := &serveOptions{}, pflag.NewFlagSet("serve", pflag.ContinueOnError)
	o.declare(flags)
	err := flags.Set("cors-origin", "https://A.org:443, https://example.org/,http://[::1]:8080,https://*.example.com,capacitor://localhost, loopback,*")
	if err = errors.Join(err, o.resolve(nil)); err != nil || strings.Join(o.Origins, " ") != want {
		t.Errorf("got %q and %v, want %s", o.Origins, err, want)
	}
}
