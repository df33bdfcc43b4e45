-- The compare-and-append. Redis does not undo a script, so every check comes before the first change.
-- KEYS: lease, game, entries.  ARGV: token, previous head, head, a count and that many entries.
-- Any write but a plain append goes on with
-- KEYS: index, games, outbox.  ARGV: id, entries to keep (-1 for all), document, and then counted
-- lists of rows to remove, rows to add and results.
local call, game, entries, head = redis.call, KEYS[2], KEYS[3], ARGV[3]
if (call('HGET', KEYS[1], 'token') or '0') ~= ARGV[1] then return 2 end
local stored = call('HGET', game, 'head') or ''
if stored == head then return 0 end
if stored ~= ARGV[2] then return 1 end

-- A server that is out of memory refuses a script's first change if it adds, and never a later one.
if head ~= '' then call('HSET', game, 'head', head) end
local at = 5 + ARGV[4]
local id, keep, doc = ARGV[at], ARGV[at + 1], ARGV[at + 2]
if keep == '0' then
  call('DEL', entries)
elseif id and keep ~= '-1' then
  call('LTRIM', entries, 0, keep - 1)
end
for i = 5, at - 1 do call('RPUSH', entries, ARGV[i]) end
if not id then return 0 end

if head == '' then
  call('DEL', game, entries)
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
return 0
