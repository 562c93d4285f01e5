-- Moves the entries of a sorted set that are due to a later time, and returns
-- them with their former scores.
--
-- KEYS: the set.
-- ARGV: the time now, the lease's end, the most entries to take.
local due = redis.call('ZRANGE', KEYS[1], '-inf', ARGV[1], 'BYSCORE', 'LIMIT', 0, ARGV[3], 'WITHSCORES')
remember(due, true)
for i = 1, #due, 2 do
  redis.call('ZADD', KEYS[1], ARGV[2], due[i])
end
return due
