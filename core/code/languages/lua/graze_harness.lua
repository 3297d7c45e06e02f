-- Feeds cases to the adapter. core/code/runner/runner.cpp describes the lines.
-- luacheck: std max, globals unpack math table print package graze_out graze_new_class, read globals graze_call

local most_steps = 2000

local function say(text)
  io.stdout:write("@graze ", (text:gsub("\n", " ")), "\n")
  io.stdout:flush()
end

-- Games run on several versions of Lua, and each lacks a few of the others' names.
unpack = unpack or table.unpack
table.unpack = unpack
math.pow = math.pow or function(base, power) return base ^ power end
math.atan2 = math.atan2 or math.atan
print = function() end

-- Every module is in this folder. One that is absent is an empty table.
table.insert(package.searchers or package.loaders, 2, function(name)
  local stem = name:match("[^./]*$")
  return loadfile(stem .. ".lua") or function() return rawget(_G, stem) or {} end
end)

-- Each class library has its own name for the initialiser.
local function make(class, ...)
  local made = setmetatable({}, class)
  local start = class.init or class.initialize or class.__init or class.__new or class.new
  if start and start ~= make then start(made, ...) end
  return made
end

-- Takes the place of a class that a class library makes.
function graze_new_class(base)
  local is_class = type(base) == "table" and rawget(base, "__index") == base
  local class = setmetatable({super = base}, {__call = make, __index = is_class and base or {new = make}})
  class.__index = class
  return class
end

local function shown(value, depth)
  if type(value) == "number" then return string.format("%.14g", value) end
  if type(value) == "function" then return "a function" end
  if type(value) ~= "table" then return tostring(value) end
  if depth >= 3 then return "{...}" end
  local parts, named = {}, {}
  for key, item in next, value do
    if type(key) == "number" then
      parts[#parts + 1] = shown(item, depth + 1)
    elseif type(item) ~= "function" then
      named[#named + 1] = tostring(key) .. ": " .. shown(item, depth + 1)
    end
  end
  table.sort(named)
  for _, part in ipairs(named) do parts[#parts + 1] = part end
  return "{" .. table.concat(parts, ", ") .. "}"
end

-- A hook that notes each line of the user's file as it runs, and afterwards what it changed.
local function tracer(steps)
  local frames = {}
  return function(event, line)
    local info = debug.getinfo(2, "Sf")
    if info.short_src ~= "graze_code.lua" or info.func == graze_call or #steps >= most_steps then return end
    if event == "tail call" or event == "call" then
      if event == "tail call" then frames[#frames] = nil end
      frames[#frames + 1] = {before = {}, changes = {}}
      steps[#steps + 1] = {line = info.linedefined, depth = #frames - 1, changes = frames[#frames].changes}
    end
    local frame = frames[#frames]
    if not frame then return end
    local now = {}
    for index = 1, 200 do
      local name, value = debug.getlocal(2, index)
      if not name then break end
      now[index] = name .. " = " .. shown(value, 0)
      if name:sub(1, 1) ~= "(" and now[index] ~= frame.before[index] then table.insert(frame.changes, now[index]) end
    end
    frame.before = now
    if event == "line" then
      frame.changes = {}
      steps[#steps + 1] = {line = line, depth = #frames - 1, changes = frame.changes}
    elseif event == "return" then
      frames[#frames] = nil
    end
  end
end

local said = {}

-- Reports each number and boolean in a value.
function graze_out(path, value, depth)
  depth = depth or 0
  if type(value) == "number" then said[#said + 1] = string.format(" %s=%.17g", path, value) end
  if type(value) == "boolean" then said[#said + 1] = " " .. path:gsub("^%^?", "%0?") .. (value and "=1" or "=0") end
  if type(value) ~= "table" or depth > 3 then return end
  local names = {}
  for key in next, value do
    if type(key) == "string" and key:find("^%a[%w_]*$") and #names < 24 then names[#names + 1] = key end
  end
  table.sort(names)
  for _, name in ipairs(names) do graze_out(path .. "." .. name, value[name], depth + 1) end
  for index = 1, depth > 0 and type(rawget(value, 1)) == "table" and 1 or 8 do
    local item = rawget(value, index)
    if item ~= nil then graze_out(path .. "[" .. index .. "]", item, depth + 1) end
  end
end

local function reply(worked, result)
  if not worked then
    local text = tostring(result)
    local is_unfit = text:find("nil value %(global") or text:find("nil value %(method") or
                     text:find("nil value %(field '[%a_]+'") and not text:find("'integer index'")
    return (is_unfit and "unfit " or "crash ") .. text
  end
  if type(result) == "number" then return string.format("= %.17g%s", result, table.concat(said)) end
  return result and "= y" or "= n"
end

-- A module may look for its neighbours by the name that it was required under.
local loaded, problem = pcall(function() assert(loadfile("graze_code.lua"))("graze.graze_code") end)
if not loaded then
  io.stdout:write(tostring(problem), "\n")
  return
end
say("ready")
for line in io.lines() do
  local numbers, count, steps = {}, 0, {}
  for word in line:gmatch("[^t ]+") do
    numbers[count] = tonumber(word) + 0.0
    count = count + 1
  end
  if line:sub(1, 1) == "t" then debug.sethook(tracer(steps), "crl") end
  said = {}
  local worked, result = pcall(graze_call, numbers)
  debug.sethook()
  if worked and #steps > 0 and #said == 0 then
    table.insert(steps[#steps].changes, "the answer is " .. shown(result, 0))
  end
  for _, step in ipairs(steps) do
    say(string.format("step %d %d %s", step.line, step.depth, table.concat(step.changes, ", "):sub(1, 600)))
  end
  say(reply(worked, result))
end
