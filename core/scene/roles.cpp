#include "scene/roles.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/text.hpp"

namespace graze {
namespace {

const std::unordered_map<std::string_view, bool>& telling_words() {
    static const auto words = [] {
        std::unordered_map<std::string_view, bool> all;
        for (const char* word : {"solid", "wall", "floor", "ground", "collision", "collider", "platform",
                                 "ceiling", "terrain", "slope", "ramp", "block", "blocker", "obstacle"})
            all[word] = true;
        for (const char* word :
             {"trigger",     "sensor",      "zone",      "region",  "area",   "spawn",  "spawner",
              "spawnpoint",  "checkpoint",  "waypoint",  "marker",  "camera", "path",   "patrol",
              "teleport",    "portal",      "exit",      "goal",    "event",  "player", "enemy",
              "enemie",      "npc",         "entity",    "entitie", "coin",   "pickup", "item",
              "collectable", "collectible", "ladder",    "water",   "lava",   "hazard", "light",
              "sound",       "decor",       "decoration"}) {
            all[word] = false;
        }
        return all;
    }();
    return words;
}

bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
bool is_lower(char c) { return c >= 'a' && c <= 'z'; }

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

/// Also of words run together, like "killzone".
std::optional<bool> meaning_of(std::string_view word) {
    if (const auto found = telling_words().find(word); found != telling_words().end()) return found->second;
    for (const std::string_view end : {"trigger", "sensor", "zone", "spawn", "collision", "collider"}) {
        if (word.ends_with(end)) return telling_words().at(end);
    }
    return std::nullopt;
}

}  // namespace

std::optional<bool> sounds_solid(std::string_view name) {
    // The last telling word is what the thing is: a "wall trigger" is a trigger.
    std::optional<bool> solid;
    std::string last;
    for (std::size_t start = 0, end = 1; start < name.size(); start = end++) {
        if (!is_upper(name[start]) && !is_lower(name[start])) continue;
        const auto goes_on =
            end < name.size() && is_upper(name[start]) && is_upper(name[end]) ? is_upper : is_lower;
        while (end < name.size() && goes_on(name[end])) ++end;
        // The last capital of "UIArea" starts the next word, but that of "NPCs" does not.
        if (goes_on == is_upper && end + 1 < name.size() && is_lower(name[end]) && is_lower(name[end + 1]))
            --end;
        std::string word = folded(name.substr(start, end - start));
        if (word.ends_with('s')) word.pop_back();
        // A "collision area" is solid all the same.
        if (is_one_of(last, {"collision", "collider", "solid"}) &&
            is_one_of(word, {"area", "region", "zone", "path", "item", "entity", "entitie"}))
            continue;
        if (const std::optional<bool> meaning = meaning_of(word)) solid = meaning;
        last = std::move(word);
    }
    return solid;
}

bool is_solid(const Item& item, const Setup& setup) {
    if (const std::optional<bool> chosen = setup.layer(item.layer).solid) return *chosen;
    if (item.solid) return *item.solid;
    if (std::holds_alternative<Point>(item.shape)) return false;
    const std::optional<bool> by_name = sounds_solid(item.name);
    return by_name ? *by_name : sounds_solid(item.layer).value_or(true);
}

}  // namespace graze
