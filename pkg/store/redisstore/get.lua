-- Reads a record, and gives a WAIT on this connection something to wait for:
-- from Redis 7.2 on, WAIT covers only what came before the connection's last write.
--
-- KEYS: the record, and a key to write.

-- A server that is out of memory refuses the write, but then takes no commit either.
redis.pcall('SET', KEYS[2], '', 'EX', 600)
return redis.call('HMGET', KEYS[1], 'version', 'value')
