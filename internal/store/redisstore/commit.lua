-- Stores a commit if the entity is as it was read, and answers with the partition's
-- count of commits if it did. Otherwise it answers 0, or -1 if it must be sent again
-- because commits are paused, or -2 if the partition lacks earlier commits.
--
-- KEYS: the entity; the partition's snapshot; its stamp; the index that guards the
--       commit, if one does; then the other keys that change.
-- ARGV: the version; the value, or nothing for any; 1 if an index guards the
--       commit, and the member that it must lack; the channel; the notice; 1 if
--       the commit makes room; the stamp's id, and the least that its count may be;
--       then for each command its name, its key's place in KEYS, the number of its
--       other arguments, and those.
local version, was, guarded, member, channel, notice, makes_room, id, least = unpack(ARGV, 1, 9)
local stamp = redis.call('HMGET', KEYS[3], 'id', 'commits')
local commits = tonumber(stamp[2] or '0')
if stamp[1] ~= id or commits < tonumber(least) then
  return -2
end
local snapshot = redis.call('HGET', KEYS[2], 'state')
if snapshot == 'paused' then
  return -1
end

local found = redis.call('HMGET', KEYS[1], 'version', 'value')
if (found[1] or '0') ~= version or (was ~= '' and found[2] ~= was) then
  return 0
end
if guarded == '1' and redis.call('ZSCORE', KEYS[4], member) then
  return 0
end
-- Redis undoes nothing when a script fails, and a new ACL user has no channels.
if not redis.acl_check_cmd('SPUBLISH', channel, '') then
  return redis.error_reply('NOPERM this user may not publish: grant it &tengen:* and +spublish')
end

remember(commits + 1, makes_room == '1')
redis.call('HINCRBY', KEYS[3], 'commits', '1')
if snapshot then
  preserve_entity(KEYS[2], KEYS[1])
end
local i = 10
while i <= last_argument do
  local key, last = KEYS[tonumber(ARGV[i + 1])], i + 2 + ARGV[i + 2]
  if snapshot and is_shared(key) then
    preserve_entry(KEYS[2], key, ARGV[last])
  end
  redis.call(ARGV[i], key, unpack(ARGV, i + 3, last))
  i = last + 1
end
redis.call('SPUBLISH', channel, notice)
return commits + 1
