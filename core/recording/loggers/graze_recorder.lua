-- Writes a recording for Graze. Save this as graze_recorder.lua, and add to your game:
--
--     local rec = require("graze_recorder").open("run.jsonl")
--     rec:rect("wall 1", 0, 64, 16, 16)    -- each solid once, by a name of its own
--     -- In every frame, after the collisions:
--     rec:rect("player", x, y, w, h)       -- where it is now
--     rec:wanted(dx, dy)                   -- the move that it tried
--     rec:end_frame()
--
-- Then run: graze run.jsonl
local Recorder = {}
Recorder.__index = Recorder

local function text(plain)
  local escaped = tostring(plain):gsub(".", function(c)
    if c:byte() < 32 or c == '"' or c == "\\" then return ("\\u%04x"):format(c:byte()) end
  end)
  return '"' .. escaped .. '"'
end

local function number(value)
  if value ~= value or math.abs(value) == math.huge then return text(value) end
  -- The locale's decimal mark becomes a point.
  return (("%.17g"):format(value):gsub("[^0-9e+-]+", "."))
end

local function pair(x, y) return "[" .. number(x) .. "," .. number(y) .. "]" end

local function shape(rec, name, kind, numbers)
  table.insert(rec.shapes, '{"name":' .. text(name) .. ',"type":"' .. kind .. '",' .. numbers)
end

function Recorder.open(path)
  return setmetatable({ file = assert(io.open(path, "wb")), frame = 0, shapes = {}, left = {}, values = "" }, Recorder)
end

-- x, y is the corner with the least coordinates.
function Recorder:rect(name, x, y, w, h)
  shape(self, name, "rect", ('"x":%s,"y":%s,"w":%s,"h":%s'):format(number(x), number(y), number(w), number(h)))
end

function Recorder:circle(name, x, y, r)
  shape(self, name, "circle", ('"x":%s,"y":%s,"r":%s'):format(number(x), number(y), number(r)))
end

-- xy has an x and a y for each of the points.
function Recorder:polygon(name, xy)
  local points = {}
  for i = 1, #xy - 1, 2 do table.insert(points, pair(xy[i], xy[i + 1])) end
  shape(self, name, "polygon", '"points":[' .. table.concat(points, ",") .. "]")
end

-- Of the last shape: its speed times the frame's time, before any collision.
function Recorder:wanted(dx, dy)
  self.shapes[#self.shapes] = self.shapes[#self.shapes] .. ',"move":' .. pair(dx, dy)
end

-- Of the last shape, if it is not plainly solid: "one-way", "trigger", "hazard" and so on.
function Recorder:role(role)
  self.shapes[#self.shapes] = self.shapes[#self.shapes] .. ',"role":' .. text(role)
end

-- Anything that you want to see beside this frame.
function Recorder:value(key, value)
  local write = ({ number = number, boolean = tostring })[type(value)] or text
  self.values = self.values .. "," .. text(key) .. ":" .. write(value)
end

function Recorder:gone(name) table.insert(self.left, text(name)) end

function Recorder:end_frame()
  self.file:write('{"frame":', number(self.frame), ',"shapes":[', table.concat(self.shapes, "},"),
    #self.shapes > 0 and "}" or "", '],"gone":[', table.concat(self.left, ","), "]", self.values, "}\n")
  self.file:flush()
  self.frame, self.shapes, self.left, self.values = self.frame + 1, {}, {}, ""
end

return Recorder
