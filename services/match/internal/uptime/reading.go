package uptime

import (
	"time"

	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// Reading is what the entity says at one moment.
type Reading struct {
	// Gateway is the path of a move through a gateway, and Direct that by gRPC.
	Gateway, Direct Path
}

// Path is what is known of one way for a move to come.
type Path struct {
	// UpAt is the last moment when it was known to work.
	UpAt time.Time
	// Down is set if that was too long ago.
	Down bool
	// Downtime is the length of all its outages, one that goes on included.
	Downtime time.Duration
}

// Path returns the direct path, or else the one through a gateway.
func (r Reading) Path(direct bool) Path {
	if direct {
		return r.Direct
	}
	return r.Gateway
}

func read(u *stored.Uptime, now time.Time) Reading {
	return Reading{
		Gateway: readPath(u.GetServingTime(), u.GetDowntime(), now),
		Direct:  readPath(u.GetDirectServingTime(), u.GetDirectDowntime(), now),
	}
}

func readPath(servingTime, downtime int64, now time.Time) Path {
	p := Path{UpAt: time.UnixMilli(servingTime), Downtime: time.Duration(downtime) * time.Millisecond}
	if servingTime == 0 {
		// Nothing has served yet, so nothing can have been lost.
		p.UpAt = now
	}
	if gap := now.Sub(p.UpAt); gap > Threshold {
		p.Down, p.Downtime = true, p.Downtime+gap
	}
	return p
}

// inFuture reports whether a sign of life is from before the clock was set back.
// It must then not keep later ones from being written.
func inFuture(sign, now time.Time) bool { return sign.Sub(now) > Interval }

// advance notes a sign of life. In a deployment that has never had a gateway,
// the two paths are one.
func advance(u *stored.Uptime, fromGateway bool, now time.Time) {
	r := read(u, now)
	u.DirectDowntime, u.DirectServingTime = r.Direct.Downtime.Milliseconds(), now.UnixMilli()
	if fromGateway {
		u.GatewayTime = now.UnixMilli()
	}
	if fromGateway || u.GetGatewayTime() == 0 {
		u.Downtime, u.ServingTime = r.Gateway.Downtime.Milliseconds(), now.UnixMilli()
	}
}

// endRest takes both paths to work now. If one does not, the gap until its next sign
// of life is an outage from this moment on.
func endRest(u *stored.Uptime, now time.Time) {
	u.Downtime, u.ServingTime, u.Resting = read(u, now).Gateway.Downtime.Milliseconds(), now.UnixMilli(), false
	advance(u, false, now)
}
