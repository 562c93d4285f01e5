package redisstore

import (
	"context"
	"errors"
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

var errReplicaCame = errors.New("a replica has just attached")

// replicated runs a script that is safe to send twice, and fails unless its writes
// reach the replicas that they need to.
func (s *Store) replicated(ctx context.Context, p partition, call scriptCall, needed need) *redis.Cmd {
	if !needed.any() {
		return call.run(ctx, s.client)
	}
	reply, unmet := s.runAndWait(ctx, call, needed)
	if reply.Err() != nil {
		// The ordinary way loads the script and follows a slot that has moved.
		if reply = call.run(ctx, s.client); reply.Err() == nil {
			reply, unmet = s.runAndWait(ctx, call, needed)
		}
	}
	if errors.Is(unmet, errReplicaCame) && (s.need(p) != needed || s.check(ctx) == nil) {
		reply, unmet = s.runAndWait(ctx, call, s.need(p))
	}
	if reply.Err() == nil && unmet != nil {
		reply.SetErr(unmet)
	}
	return reply
}

// runAndWait sends the script and WAIT together, since WAIT counts only the writes of
// its own connection. The error says how the need was not met.
func (c *connection) runAndWait(ctx context.Context, call scriptCall, needed need) (reply *redis.Cmd, unmet error) {
	server := c.client
	if cluster, ok := server.(*redis.ClusterClient); ok {
		var err error
		if server, err = cluster.MasterForKey(ctx, call.keys[0]); err != nil {
			return redis.NewCmdResult(nil, err), nil
		}
	}
	pipe := server.Pipeline()
	reply = call.queue(ctx, pipe)
	if needed.alone != "" {
		info, now := redis.NewInfoCmd(ctx, "INFO", "replication", "stats"), master{}
		_ = pipe.Process(ctx, info)
		_, _ = pipe.Exec(ctx)
		if now.countReplicas(info.Val()); info.Err() == nil && now.replicaState() != needed.alone {
			return reply, errReplicaCame
		}
		return reply, info.Err()
	}
	wait := pipe.Do(ctx, "WAIT", needed.replicas, replicaWaitMillis)
	_, _ = pipe.Exec(ctx)
	got, err := wait.Int()
	if err == nil && got < needed.replicas {
		err = fmt.Errorf("only %d replicas have the change, and it must reach %d", got, needed.replicas)
	}
	return reply, err
}
