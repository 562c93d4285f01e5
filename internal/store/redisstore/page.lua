-- Returns the entries of a sorted set that follow a given one, which need not be
-- in the set. Redis can seek a score but not a member among equal scores, so that
-- is a binary search by rank.
--
-- KEYS: the set.
-- ARGV: the score, the member, 1 for descending order, how many to return.
local set, score, member, descending, count = KEYS[1], ARGV[1], ARGV[2], ARGV[3] == '1', tonumber(ARGV[4])

-- Lua's own < follows the server's locale, and a sorted set compares bytes.
local function less(a, b)
  for i = 1, math.min(#a, #b) do
    local x, y = string.byte(a, i), string.byte(b, i)
    if x ~= y then
      return x < y
    end
  end
  return #a < #b
end

-- low ends as the rank at which the page starts, or below which it does.
local low = redis.call('ZCOUNT', set, '-inf', '(' .. score)
local high = low + redis.call('ZCOUNT', set, score, score)
while low < high do
  local middle = math.floor((low + high) / 2)
  local other = redis.call('ZRANGE', set, middle, middle)[1]
  if less(other, member) or (other == member and not descending) then
    low = middle + 1
  else
    high = middle
  end
end

if descending then
  local first = redis.call('ZCARD', set) - low
  return redis.call('ZRANGE', set, first, first + count - 1, 'REV', 'WITHSCORES')
end
return redis.call('ZRANGE', set, low, low + count - 1, 'WITHSCORES')
