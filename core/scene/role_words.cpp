#include "scene/role_words.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "base/text.hpp"

namespace graze {
namespace {

constexpr std::array<std::pair<Sense, std::string_view>, 14> telling_words{{
    {Sense::collider,
     "solid solido blocker blocked blocking impassable impassible unpassable unwalkable hitbox physics coll "
     "碰撞 衝突 当たり判定 충돌"},
    {Sense::wall,
     "wall obstacle obstruction terrain ceiling slope ramp block barrier boundary border bound mur muro "
     "pared "
     "parede wand wände obstaculo terreno bloque bloco стена стены 墙 壁"},
    {Sense::ground, "ground floor land suelo piso chao chão sol boden 地面"},
    {Sense::platform, "platform plataforma plateforme plattform"},
    {Sense::prop, "crate barrel pipe brick fence pillar column boulder cliff ledge bridge slab"},
    {Sense::material, "stone dirt rock earth soil ice metal wood sand grass snow mud"},
    {Sense::one_way,
     "oneway onesided passthrough passthru jumpthrough jumpthru dropthrough fallthrough semisolid "
     "semicollision"},
    {Sense::ladder, "ladder climb climbable vine rope escalera escada echelle leiter"},
    {Sense::hazard,
     "hazard spike spiked spiky saw sawblade trap acid lava magma kill killing killer death deadly dead die "
     "lethal fatal hurt harm harmful damage damaging danger dangerous pit poison toxic thorn fire laser"},
    {Sense::pickup,
     "pickup coin gem item collectable collectible powerup key heart star fruit cherry diamond potion ammo "
     "treasure loot health bonus moneda moeda"},
    {Sense::spawn,
     "spawn spawner spawnpoint respawn start player hero enemy foe mob monster npc boss character creature "
     "actor bat slime spider zombie skeleton goblin ghost rat snake bee bird crab frog turret crawler walker "
     "enemigo inimigo jugador"},
    {Sense::trigger,
     "trigger sensor zone region area checkpoint waypoint marker camera cam path patrol route teleport "
     "teleporter portal warp exit goal finish event water light sound music room door switch button lever "
     "sign dialog dialogue transition walkable passable navmesh nav"},
    {Sense::entity, "entity"},
    {Sense::scenery,
     "decor decoration decorative deco decal detail background bg backdrop parallax sky shadow scenery art "
     "graphic visual overlay torch lamp"},
}};

/// Words that leave the name's meaning to the word before them.
constexpr std::string_view filler_words =
    "layer object obj tile tiled tilemap tileset map grid intgrid int value box rect rectangle poly polygon "
    "polyline "
    "line shape body mask data meta static main base level world stage group copy of new the and left right "
    "top "
    "bottom up down upper lower high low north south east west middle mid center centre side corner edge end "
    "inner outer inside outside front horizontal vertical big small large long short tall thin wide half "
    "full "
    "invisible hidden breakable destructible normal piece segment section part capa de objeto patrones "
    "calque "
    "objet tuile objektebene kachelebene ebene camada слой объектов";

const std::unordered_map<std::string, Sense>& senses() {
    static const auto all = [] {
        std::unordered_map<std::string, Sense> words;
        for (const auto& [sense, list] : telling_words) {
            for (std::string& word : words_in_name(list)) words[std::move(word)] = sense;
        }
        return words;
    }();
    return all;
}

/// The word, and what it may be the plural of.
std::array<std::string, 4> singulars_of(const std::string& word) {
    const auto without = [&](std::string_view ending, std::string_view instead) {
        return word.ends_with(ending) && word.size() > ending.size() + 2
                   ? word.substr(0, word.size() - ending.size()).append(instead)
                   : word;
    };
    return {word, without("s", ""), without("es", ""), without("ies", "y")};
}

bool is_filler(const std::string& word) {
    static const auto fillers = [] {
        const std::vector<std::string> words = words_in_name(filler_words);
        return std::unordered_set<std::string>(words.begin(), words.end());
    }();
    return word.size() == 1 || std::ranges::any_of(singulars_of(word), [](const std::string& each) {
               return fillers.contains(each);
           });
}

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

std::optional<Sense> sense_of_whole_word(const std::string& word) {
    for (const std::string& form : singulars_of(word)) {
        if (const auto found = senses().find(form); found != senses().end()) return found->second;
    }
    // "Collision" in several languages and misspellings.
    for (const char* start : {"collis", "collid", "colis", "colid", "colliz", "kollis", "koliz", "коллиз"}) {
        if (word.starts_with(start)) return Sense::collider;
    }
    return std::nullopt;
}

bool is_negation(std::string_view word) { return is_among(word, {"no", "non", "not", "un", "fake"}); }
bool is_motion(std::string_view word) {
    return is_among(word, {"moving", "move", "movable", "moveable", "falling", "pushable", "crumbling"});
}

/// Joins "one way", and parts "killzone" and "mapcollision".
std::vector<std::string> known_words_in(std::string_view name) {
    constexpr std::size_t longest_compound = 24;
    const auto is_known = [](const std::string& part) {
        return is_negation(part) ||
               (part.size() > 2 && (sense_of_whole_word(part) || is_filler(part) || is_motion(part)));
    };
    std::vector<std::string> words;
    for (std::string& word : words_in_name(name)) {
        if (!words.empty() && !sense_of_whole_word(words.back()) &&
            sense_of_whole_word(words.back() + word) && !is_filler(words.back())) {
            words.back() += word;
            continue;
        }
        const bool may_part = !is_known(word) && word.size() <= longest_compound && word != "foreground";
        for (std::size_t cut = 2; may_part && cut + 2 < word.size(); ++cut) {
            if (!is_known(word.substr(0, cut)) || !is_known(word.substr(cut))) continue;
            words.push_back(word.substr(0, cut));
            word.erase(0, cut);
            break;
        }
        words.push_back(std::move(word));
    }
    return words;
}

/// What an earlier word makes of the solid that a name ends in.
std::optional<Sense> qualified(Sense solid, const std::string& word) {
    const std::optional<Sense> sense = sense_of_whole_word(word);
    if (is_negation(word) || word == "back" || sense == Sense::scenery) return Sense::scenery;
    if (is_among(word, {"camera", "cam", "trigger", "sensor", "enemy", "enemies", "room"}) &&
        (word != "room" || solid != Sense::ground))
        return word == "room" ? std::nullopt : std::optional(Sense::trigger);
    // "Coin collision" is the coin's, but a "coin block" is a block.
    if (solid == Sense::collider && sense == Sense::pickup) return sense;
    if (is_motion(word)) return Sense::prop;
    return std::nullopt;
}

bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
bool is_lower(char c) { return (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0x80; }

}  // namespace

Role role_for(Sense sense) {
    if (is_solid(sense)) return Role::solid;
    switch (sense) {
        case Sense::one_way: return Role::one_way;
        case Sense::ladder: return Role::ladder;
        case Sense::hazard: return Role::hazard;
        case Sense::pickup: return Role::pickup;
        case Sense::spawn: return Role::spawn;
        default: return Role::trigger;
    }
}

std::vector<std::string> words_in_name(std::string_view name) {
    std::vector<std::string> words;
    for (std::size_t start = 0, end = 1; start < name.size(); start = end++) {
        if (!is_upper(name[start]) && !is_lower(name[start])) continue;
        const auto goes_on =
            end < name.size() && is_upper(name[start]) && is_upper(name[end]) ? is_upper : is_lower;
        while (end < name.size() && goes_on(name[end])) ++end;
        // The last capital of "UIArea" starts the next word, but that of "NPCs" does not.
        if (goes_on == is_upper && end + 1 < name.size() && is_lower(name[end]) && is_lower(name[end + 1]))
            --end;
        words.push_back(folded(name.substr(start, end - start)));
    }
    return words;
}

namespace {

std::optional<Sense> sense_of_words_in(std::string_view name) {
    const std::vector<std::string> words = known_words_in(name);
    // The last word that is no filler is what the thing is.
    std::optional<Sense> head;
    std::optional<Sense> not_solid;
    bool is_collider = false;
    for (const std::string& word : words) {
        const std::optional<Sense> sense = sense_of_whole_word(word);
        const bool is_extent = is_among(singulars_of(word)[1], {"area", "region", "zone", "path", "item"}) ||
                               sense == Sense::entity;
        if ((!sense && is_filler(word)) || (head == Sense::collider && is_extent) ||
            (head && sense == Sense::material))
            continue;
        const bool is_finer = not_solid >= Sense::one_way && not_solid <= Sense::hazard;
        // A "spawn area" is a spawn, and a "lava trigger" a hazard, but "spike decor" is decor.
        if (sense && !is_solid(*sense) &&
            (!not_solid || sense == Sense::scenery || (!is_finer && !is_extent)))
            not_solid = sense;
        is_collider = is_collider || sense == Sense::collider;
        head = sense;
    }
    // Unlike "wall", the word "collision" is never just where a thing is.
    if (!head && is_collider && !not_solid) head = Sense::collider;
    if (!head || !is_solid(*head)) return not_solid;
    if (not_solid >= Sense::one_way && not_solid <= Sense::hazard) return not_solid;
    for (const std::string& word : words) {
        if (const std::optional<Sense> sense = qualified(*head, word)) return sense;
    }
    return is_collider ? Sense::collider : head;
}

}  // namespace

std::optional<Sense> sense_of(std::string_view name) {
    // A large scene has a few names, each with many numbers after it.
    constexpr std::size_t most_remembered = 4096;
    thread_local std::unordered_map<std::string, std::optional<Sense>> remembered;
    while (!name.empty() && !is_upper(name.back()) && !is_lower(name.back())) name.remove_suffix(1);
    std::string stem(name);
    if (const auto known = remembered.find(stem); known != remembered.end()) return known->second;
    if (remembered.size() == most_remembered) remembered.clear();
    return remembered[std::move(stem)] = sense_of_words_in(name);
}

bool is_named_for_a_solid(std::string_view name) {
    return std::ranges::any_of(known_words_in(name), [](const std::string& word) {
        const std::optional<Sense> sense = sense_of_whole_word(word);
        return sense && *sense <= Sense::platform;
    });
}

bool is_plain_name(std::string_view name) { return std::ranges::all_of(words_in_name(name), is_filler); }

}  // namespace graze
