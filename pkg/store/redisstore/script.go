package redisstore

import (
	"context"
	"fmt"

	"github.com/redis/go-redis/v9"
)

// replicaWaitMillis is how long a commit waits for replicas. It is less than
// readTimeout, so that too few of them is an answer and not a dead connection.
const replicaWaitMillis = 750

// scriptCall is a script with its keys and arguments.
type scriptCall struct {
	script *redis.Script
	keys   []string
	args   []any
}

// run sends the script's hash, and its text if the server lacks it.
func (c scriptCall) run(ctx context.Context, client redis.Scripter) *redis.Cmd {
	return c.script.Run(ctx, client, c.keys, c.args...)
}

func (c scriptCall) queue(ctx context.Context, pipe redis.Pipeliner) *redis.Cmd {
	return c.script.EvalSha(ctx, pipe, c.keys, c.args...)
}

// runAll runs scripts in one round trip to each server. Each may fail alone.
func (c *connection) runAll(ctx context.Context, calls []scriptCall) []*redis.Cmd {
	pipe := c.client.Pipeline()
	replies := make([]*redis.Cmd, len(calls))
	for i, call := range calls {
		replies[i] = call.queue(ctx, pipe)
	}
	_, _ = pipe.Exec(ctx)
	for i, reply := range replies {
		if redis.HasErrorPrefix(reply.Err(), "NOSCRIPT") {
			replies[i] = calls[i].run(ctx, c.client)
		}
	}
	return replies
}

// replicated runs a script that is safe to send twice, and fails unless its writes
// reach that many replicas.
func (c *connection) replicated(ctx context.Context, call scriptCall, replicas int) *redis.Cmd {
	if replicas == 0 {
		return call.run(ctx, c.client)
	}
	reply, wait := c.runAndWait(ctx, call, replicas)
	if reply.Err() != nil {
		// The ordinary way loads the script and follows a slot that has moved.
		if reply = call.run(ctx, c.client); reply.Err() == nil {
			reply, wait = c.runAndWait(ctx, call, replicas)
		}
	}
	if reply.Err() != nil {
		return reply
	}
	if got, err := wait.Int(); err != nil {
		reply.SetErr(err)
	} else if got < replicas {
		reply.SetErr(fmt.Errorf("only %d replicas have the change, and it must reach %d", got, replicas))
	}
	return reply
}

// runAndWait sends the script and WAIT together, since WAIT counts only the
// writes of its own connection.
func (c *connection) runAndWait(ctx context.Context, call scriptCall, replicas int) (reply, wait *redis.Cmd) {
	master := c.client
	if cluster, ok := master.(*redis.ClusterClient); ok {
		var err error
		if master, err = cluster.MasterForKey(ctx, call.keys[0]); err != nil {
			return redis.NewCmdResult(nil, err), nil
		}
	}
	pipe := master.Pipeline()
	reply, wait = call.queue(ctx, pipe), pipe.Do(ctx, "WAIT", replicas, replicaWaitMillis)
	_, _ = pipe.Exec(ctx)
	return reply, wait
}
