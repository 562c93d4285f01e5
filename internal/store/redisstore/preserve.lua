-- While a snapshot is open, a commit first keeps what it is about to change in the
-- partition's snapshot hash. Only the first change to a thing is kept. The fields:
--
--   RECORD              its fields, packed, each followed by its contents as a list
--   :LENGTH:SETMEMBER   the score in a shared set whose name has that length, or ''

local function preserve_entity(snapshot, entity)
  if redis.call('HEXISTS', snapshot, entity) == 1 then
    return
  end
  local fields, parts = redis.call('HGETALL', entity), {}
  for i = 1, #fields, 2 do
    local field, content = fields[i], {fields[i + 1]}
    if string.sub(field, 1, 5) == ':log:' then
      content = redis.call('LRANGE', entity .. field, 0, -1)
    elseif string.sub(field, 1, 7) == ':index:' then
      content = redis.call('ZRANGE', entity .. field, 0, -1, 'WITHSCORES')
    end
    parts[i], parts[i + 1] = field, content
  end
  redis.call('HSET', snapshot, entity, cmsgpack.pack(parts))
end

local function is_shared(key)
  return string.find(key, '^tengen:{..}:shared:')
end

local function preserve_entry(snapshot, key, member)
  redis.call('HSETNX', snapshot, ':' .. #key .. ':' .. key .. member, redis.call('ZSCORE', key, member) or '')
end

