local folder = (...):match("^(.*)%.")
hero = {}
hero.x, hero.y, hero.w, hero.h = 0, 0, 8, 8

function hero.touches(thing)
  return max(hero.x, thing.x) < min(hero.x + hero.w, thing.x + thing.w)
     and max(hero.y, thing.y) < min(hero.y + hero.h, thing.y + thing.h)
     and folder ~= nil
end
