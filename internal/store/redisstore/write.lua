-- The compare-and-append. Redis does not undo a script, so every check comes before the first change.
-- It returns the shard's count of writes, or minus the number of a refusal.
-- KEYS: lease, game, entries.  ARGV: token, writes known, newest stamp, previous head, head, a count
-- and that many entries.
-- Any write but a plain append goes on with
-- KEYS: index, games, outbox.  ARGV: id, entries to keep (-1 for all), document, and then counted
-- lists of rows to remove, rows to add and results.
local call, game, entries, head = redis.call, KEYS[2], KEYS[3], ARGV[5]
local lease = call('HMGET', KEYS[1], 'token', 'writes', 'stamped')
local writes = tonumber(lease[2] or 0)
if (lease[1] or '0') ~= ARGV[1] then return -2 end
if writes < tonumber(ARGV[2]) then return -3 end
local stored = call('HGET', game, 'head') or ''
if stored == head then return writes end
if stored ~= ARGV[4] then return -1 end

-- A server that is out of memory refuses a script's first change if it adds, and never a later one.
-- Deleting a game must work then, so it begins with a change that frees memory.
if head ~= '' then call('HSET', game, 'head', head) else call('DEL', game, entries) end
writes = call('HINCRBY', KEYS[1], 'writes', 1)
if tonumber(ARGV[3]) > tonumber(lease[3] or 0) then call('HSET', KEYS[1], 'stamped', ARGV[3]) end
local at = 7 + ARGV[6]
local id, keep, doc = ARGV[at], ARGV[at + 1], ARGV[at + 2]
if keep == '0' then
  call('DEL', entries)
elseif id and keep ~= '-1' then
  call('LTRIM', entries, 0, keep - 1)
end
for i = 7, at - 1 do call('RPUSH', entries, ARGV[i]) end
if not id then return writes end

if head == '' then
  call('ZREM', KEYS[5], id)
else
  if stored == '' then call('ZADD', KEYS[5], 0, id) end
  if doc ~= '' then call('HSET', game, 'doc', doc) end
end
at = at + 3
local function each(f)
  for i = at + 1, at + ARGV[at] do f(ARGV[i]) end
  at = at + ARGV[at] + 1
end
each(function(row)
  call('ZREM', KEYS[4], row)
  call('HDEL', game, '+' .. row)
end)
each(function(row)
  call('ZADD', KEYS[4], 0, row)
  call('HSET', game, '+' .. row, '')
end)
each(function(result)
  local now = call('TIME')
  call('XADD', KEYS[6], '*', 'us', now[1] * 1000000 + now[2], 'data', result)
end)
return writes
