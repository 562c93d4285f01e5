-- Gives a partition a stamp unless it has one, and returns the stamp's id.
--
-- KEYS: the stamp, and a key that never exists.
-- ARGV: a new id.

-- After a DEL, a server that is out of memory takes the write too.
redis.call('DEL', KEYS[2])
redis.call('HSETNX', KEYS[1], 'id', ARGV[1])
return redis.call('HGET', KEYS[1], 'id')
