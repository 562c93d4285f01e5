-- Goes before a script that must take effect once, however often it is sent.
--
-- The last of KEYS is the caller's receipt, and the last of ARGV the number of
-- this call among those that have used it.
local receipt, call, last_argument = KEYS[#KEYS], tonumber(ARGV[#ARGV]), #ARGV - 1

-- The script calls this with its answer before its other writes. A server that
-- is out of memory refuses only a script's first write, so it refuses them all.
-- It never refuses a DEL, so a script that must run even then begins with one.
local function remember(answer, even_if_full)
  if even_if_full then
    redis.call('DEL', receipt)
  end
  redis.call('SET', receipt, cmsgpack.pack(call, answer), 'EX', 600)
end

local kept = redis.call('GET', receipt)
if kept then
  local latest, answer = cmsgpack.unpack(kept)
  if latest == call then
    -- Writing again gives a WAIT on this connection something to wait for.
    remember(answer, true)
    return answer
  elseif latest > call then
    return redis.error_reply('ERR this call arrived after its caller gave it up')
  end
end

