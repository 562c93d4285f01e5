-- Takes one step of a snapshot in one partition. Each step is safe to repeat, and
-- deletes before it writes, so that a server which is out of memory runs it.
--
-- KEYS: the partition's snapshot hash, or the lock; for "read", the entity.
-- ARGV: the step, the snapshot's id, for how many milliseconds the key is to last.
local key, step, id, lasts = KEYS[1], unpack(ARGV, 1, 3)
local owner, state = unpack(redis.call('HMGET', key, 'id', 'state'))

if step == 'pause' or (step == 'lock' and (not owner or owner == id)) then
  redis.call('DEL', key)
  redis.call('HSET', key, 'id', id, 'state', step == 'pause' and 'paused' or 'open')
elseif owner ~= id then
  return 0
elseif step == 'open' then
  redis.call('HDEL', key, 'state')
  redis.call('HSET', key, 'state', 'open')
elseif step == 'close' then
  redis.call('UNLINK', key)
  return 1
elseif state ~= 'open' then
  return 0
elseif step == 'read' then
  local preserved = redis.call('HGET', key, KEYS[2])
  if preserved then
    return {'preserved', cmsgpack.unpack(preserved)}
  end
  return {'unchanged', redis.call('HGETALL', KEYS[2])}
end
redis.call('PEXPIRE', key, lasts)
return 1
