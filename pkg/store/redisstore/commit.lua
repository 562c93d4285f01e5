-- Stores a commit if the record is at the version that was read, and answers
-- whether it did.
--
-- KEYS: the record, then the other keys that change.
-- ARGV: the version, the channel, the notice, then for each command its name,
--       its key's place in KEYS, the number of its other arguments, and those.
local version, channel, notice = ARGV[1], ARGV[2], ARGV[3]

if (redis.call('HGET', KEYS[1], 'version') or '0') ~= version then
  return 0
end
-- Redis undoes nothing when a script fails, and a new ACL user has no channels.
if not redis.acl_check_cmd('SPUBLISH', channel, '') then
  return redis.error_reply('NOPERM this user may not publish: grant it &tengen:* and +spublish')
end

remember(1)
local i = 4
while i <= last_argument do
  local last = i + 2 + ARGV[i + 2]
  redis.call(ARGV[i], KEYS[tonumber(ARGV[i + 1])], unpack(ARGV, i + 3, last))
  i = last + 1
end
redis.call('SPUBLISH', channel, notice)
return 1
