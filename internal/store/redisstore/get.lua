-- Reads an entity, and gives a WAIT on this connection something to wait for:
-- from Redis 7.2 on, WAIT covers only what came before the connection's last write.
--
-- KEYS: the entity, and a key to write.

-- After a DEL, a server that is out of memory takes the write too.
redis.call('DEL', KEYS[2])
redis.call('SET', KEYS[2], '', 'EX', 600)
return redis.call('HMGET', KEYS[1], 'version', 'value')
