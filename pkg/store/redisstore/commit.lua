-- Stores a commit if the record is as it was read, and answers whether it did.
--
-- KEYS: the record; the index that guards the commit, if one does; then the
--       other keys that change.
-- ARGV: the version; the value, or nothing for any; 1 if an index guards the
--       commit, and the member that it must lack; the channel; the notice; then
--       for each command its name, its key's place in KEYS, the number of its
--       other arguments, and those.
local version, was, guarded, member, channel, notice = unpack(ARGV, 1, 6)

local found = redis.call('HMGET', KEYS[1], 'version', 'value')
if (found[1] or '0') ~= version or (was ~= '' and found[2] ~= was) then
  return 0
end
if guarded == '1' and redis.call('ZSCORE', KEYS[2], member) then
  return 0
end
-- Redis undoes nothing when a script fails, and a new ACL user has no channels.
if not redis.acl_check_cmd('SPUBLISH', channel, '') then
  return redis.error_reply('NOPERM this user may not publish: grant it &tengen:* and +spublish')
end

remember(1)
local i = 7
while i <= last_argument do
  local last = i + 2 + ARGV[i + 2]
  redis.call(ARGV[i], KEYS[tonumber(ARGV[i + 1])], unpack(ARGV, i + 3, last))
  i = last + 1
end
redis.call('SPUBLISH', channel, notice)
return 1
