#include "levels/role_clues.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace graze {
namespace {

bool is_any(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

/// "nez:isOneWayPlatform" is "onewayplatform", and "ge_collide" is "collide".
std::string bare_property_name(std::string_view name) {
    std::string bare;
    for (const std::string& word : words_in_name(name.substr(name.rfind(':') + 1))) {
        if (!bare.empty() || !is_any(word, {"is", "has", "can", "ge"})) bare += word;
    }
    return is_any(bare, {"issolid", "issensor", "istrigger", "iswall"}) ? bare.substr(2) : bare;
}

/// libGDX only asks whether a property is there, so an empty one is true.
std::optional<bool> truth_of(const std::string& value) {
    if (is_any(value, {"", "true", "1", "yes"})) return true;
    if (is_any(value, {"false", "0", "no", "none"})) return false;
    return std::nullopt;
}

struct PropertySense {
    std::optional<bool> collides;
    std::optional<Sense> kind;
};

PropertySense sense_of_value(const std::string& value) {
    if (is_any(value, {"passive", "preventcollision", "sensor", "none"})) return {false};
    if (is_any(value, {"fixed", "static"})) return {true};
    if (is_any(value, {"active", "dynamic", "kinematic"})) return {{}, Sense::prop};
    return {{}, sense_of(value)};
}

PropertySense sense_of_property(const Property& property) {
    constexpr std::size_t longest = 64;
    const std::string key = bare_property_name(std::string_view(property.name).substr(0, longest));
    const std::string_view spelled = trimmed(std::string_view(property.value).substr(0, longest));
    const std::optional<bool> truth = truth_of(folded(spelled));
    if (is_any(key, {"collisiontype", "bodytype"})) return sense_of_value(folded(spelled));
    if (is_any(key, {"type", "class", "kind", "tiletype", "role", "tag"})) return {{}, sense_of(spelled)};
    if (is_any(key, {"sensor", "trigger"})) return truth == true ? PropertySense{false} : PropertySense{};
    if (is_any(key, {"walkable", "passable", "walk"}))
        return truth ? PropertySense{!*truth} : PropertySense{};
    if (is_any(key, {"collideup", "collidetop", "collidesup", "collidestop"}))
        return truth == true ? PropertySense{{}, Sense::one_way} : PropertySense{};

    // Only a name that says nothing else counts: "collisionGroup" and "wallSound" do not.
    const std::optional<Sense> sense = sense_of(key);
    const bool says_solid =
        is_any(key, {"solid", "collides", "collide", "collidable", "collideable", "collision", "collisions",
                     "collider", "colliding", "blocked", "block", "blocks", "blocking", "wall", "obstacle",
                     "impassable", "colision", "colisao"});
    if (says_solid) return truth ? PropertySense{truth} : sense_of_value(folded(spelled));
    if (sense == Sense::scenery && key.starts_with("no") && truth == true) return {false};
    const bool is_flag = truth == true && spelled != "1" && (!spelled.empty() || sense <= Sense::hazard);
    if (!is_flag && !(truth == true && sense >= Sense::one_way && sense <= Sense::ladder)) return {};
    if (sense == Sense::one_way || sense == Sense::ladder || sense == Sense::hazard) return {{}, sense};
    if (is_any(key, {"platform", "ground", "slope", "coin", "pickup", "collectable", "collectible"}))
        return {{}, sense};
    return {};
}

PropertyClues clues_in(const std::vector<Property>& properties) {
    PropertyClues clues;
    bool has_other_sides = false;
    for (const Property& property : properties) {
        const std::string key = bare_property_name(std::string_view(property.name).substr(0, 64));
        has_other_sides = has_other_sides ||
                          (is_any(key, {"collidedown", "collidebottom", "collideleft", "collideright"}) &&
                           truth_of(folded(property.value.substr(0, 8))) == true);
        const PropertySense sense = sense_of_property(property);
        if (!sense.collides && !sense.kind) continue;
        const std::string why =
            property.value.empty()
                ? "has the property " + in_quotes(property.name)
                : fmt::format("has the property {}",
                              in_quotes(property.name + " = " + property.value.substr(0, 64)));
        // A sensor is also "collidable" in STI, so a no beats a yes.
        if (sense.collides && (!clues.collides || !*sense.collides))
            clues.collides = {*sense.collides ? Sense::collider : Sense::trigger, why};
        if (sense.kind && (!clues.kind || is_solid(clues.kind->sense))) clues.kind = {*sense.kind, why};
    }
    if (has_other_sides && clues.kind && clues.kind->sense == Sense::one_way)
        clues.kind->sense = Sense::collider;
    return clues;
}

}  // namespace

std::optional<Sense> ClueFinder::cached_sense(const std::string& name) {
    // "wall 1" and "wall 2" mean the same.
    const auto [entry, is_new] = senses_.try_emplace(name.substr(0, name.find_last_not_of("0123456789") + 1));
    if (is_new) entry->second = sense_of(name);
    return entry->second;
}

void ClueFinder::add_properties(const Marks& marks, std::string_view owner, PropertyClues& into) {
    const auto take = [&](const std::optional<Clue>& found, std::optional<Clue>& place) {
        if (found && !place) place = {found->sense, fmt::format("{} {}", owner, found->why)};
    };
    for (const PropertyList& list : marks.properties) {
        const auto [entry, is_new] = lists_.try_emplace(list.get());
        if (is_new) entry->second = clues_in(*list);
        take(entry->second.collides, into.collides);
        take(entry->second.kind, into.kind);
    }
}

std::optional<Clue> ClueFinder::in_class(const Marks& marks, std::string_view owner) {
    const std::optional<Sense> sense = cached_sense(marks.class_name);
    if (!sense) return std::nullopt;
    return Clue{*sense, fmt::format("{} has the class {}", owner, in_quotes(marks.class_name))};
}

std::optional<Clue> ClueFinder::in_name(const std::string& name, std::string_view owner) {
    const std::optional<Sense> sense = cached_sense(name);
    if (!sense) return std::nullopt;
    return Clue{*sense, fmt::format("{} is named {}", owner, in_quotes(name))};
}

PropertyClues ClueFinder::in_properties(const LayerMarks& layer) {
    PropertyClues clues;
    for (const Marks& each : layer.chain)
        add_properties(each, &each == layer.chain.data() ? "its layer" : "its layer's group", clues);
    return clues;
}

std::optional<Clue> ClueFinder::in_names(const LayerMarks& layer) {
    if (std::optional<Clue> clue = in_class(layer.chain.front(), "its layer")) return clue;
    if (std::optional<Clue> clue = in_name(layer.chain.front().name, "its layer")) return clue;
    for (const Marks& group : layer.chain) {
        std::optional<Clue> clue = in_name(group.name + " " + group.class_name, "its layer's group");
        // Groups also have names like "Area 1", so only the plainest words count.
        const std::string words = folded(group.name + group.class_name);
        const bool is_trigger =
            words.find("trigger") != std::string::npos || words.find("sensor") != std::string::npos;
        if (!clue || (clue->sense != Sense::collider && clue->sense != Sense::hazard && !is_trigger))
            continue;
        clue->why = "its layer is in the group " + in_quotes(group.name);
        return clue;
    }
    return std::nullopt;
}

}  // namespace graze
