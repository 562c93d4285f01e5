package redisstore

import (
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/tengen-go/tengen/internal/store"
)

// The keys, all after "tengen:{TAG}:", where TAG is the partition's:
//
//	entity:KIND:ID             hash: version, value, and a field for each part below
//	entity:KIND:ID:log:NAME    list of entries
//	entity:KIND:ID:index:NAME  sorted set
//	shared:NAME                sorted set of this partition's IDs
//	stamp                      hash: the partition's random id, and its count of commits
//	receipt:RANDOM             the outcome of a caller's latest script; expires
//	barrier                    written by a read that waits for replicas; expires
//	snapshot                   hash: what has changed since a snapshot began; expires
//	snapshot-lock              in the first partition, who has the snapshot; expires
//	probe                      never exists: a write to it shows whether there is room
//
// Stored data depends on all that is in this file.

// partitions bounds how many Cluster masters can share the work. A read of a
// shared index costs a command for each.
const partitions = 32

// tags holds each partition's hash tag. Their slots are evenly spaced, so a
// Cluster whose masters hold equal ranges is evenly loaded.
var tags = [partitions]string{
	"6u", "by", "25", "f9", "tf", "db", "o2", "gg", "8c", "06", "po", "4v", "ed", "m1", "fa", "iq",
	"k4", "ca", "4h", "x5", "63", "ez", "2s", "yk", "z6", "rc", "ab", "i7", "c9", "tx", "gy", "p8",
}

const (
	versionField = "version"
	valueField   = "value"
)

type partition int

// partitionOf leaves the kind out, because a shared index knows only the ID.
func partitionOf(key store.Key) partition {
	return partition(crc32.ChecksumIEEE([]byte(key.ID)) % partitions)
}

func (p partition) prefix() string { return "tengen:{" + tags[p] + "}:" }

func (p partition) sharedKey(index string) string { return p.prefix() + "shared:" + index }

func (p partition) stampKey() string { return p.prefix() + "stamp" }

func (p partition) barrierKey() string { return p.prefix() + "barrier" }

func (p partition) snapshotKey() string { return p.prefix() + "snapshot" }

func (p partition) probeKey() string { return p.prefix() + "probe" }

// escaper keeps a kind or an ID from running into what follows it.
var (
	escaper   = strings.NewReplacer("%", "%25", ":", "%3A")
	unescaper = strings.NewReplacer("%25", "%", "%3A", ":")
)

func entityKey(key store.Key) string {
	return partitionOf(key).prefix() + "record:" + escaper.Replace(key.Kind) + ":" + escaper.Replace(key.ID)
}

// recordOf returns the entity whose hash has that name, if it is an entity's.
func recordOf(name string) (store.Key, bool) {
	words := strings.Split(name[len(partition(0).prefix()):], ":")
	if len(words) != 3 || words[0] != "record" {
		return store.Key{}, false
	}
	return store.Key{Kind: unescaper.Replace(words[1]), ID: unescaper.Replace(words[2])}, true
}

// sharedIndexOf returns the shared index of which the named key is a part, if any.
func sharedIndexOf(name string) (string, bool) {
	return strings.CutPrefix(name[len(partition(0).prefix()):], "shared:")
}

// A part is a log or an own index, named by what its key adds to the entity's.
const partMark = ":"

func logPart(name string) string   { return partMark + "log:" + name }
func indexPart(name string) string { return partMark + "index:" + name }

// channel names the shard channel of a key. Channels, unlike keys, are common
// to all the numbered databases of a server.
func (c *connection) channel(key string) string { return key + "@" + strconv.Itoa(c.db) }
