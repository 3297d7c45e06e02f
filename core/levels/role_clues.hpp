#pragma once

#include <map>
#include <unordered_map>

#include "levels/marks.hpp"
#include "scene/role_words.hpp"

// Single signs of a role. role_guesses.cpp weighs them.
namespace graze {

struct Clue {
    Sense sense;
    /// To follow "because".
    std::string why;
};

/// What a thing's properties say outright.
struct PropertyClues {
    /// As `collides`, or the opposite of `sensor`. Its sense is `collider` or `trigger`.
    std::optional<Clue> collides;
    /// As `oneway`, `ladder` or `type=platform`.
    std::optional<Clue> kind;
};

/// Reads each name and each list of properties once, however many things share it.
class ClueFinder {
public:
    /// `owner` is for the reason: "it", "its tile". What `into` has already, stays.
    void add_properties(const Marks& marks, std::string_view owner, PropertyClues& into);
    [[nodiscard]] std::optional<Clue> in_class(const Marks& marks, std::string_view owner);
    [[nodiscard]] std::optional<Clue> in_name(const std::string& name, std::string_view owner);

    [[nodiscard]] PropertyClues in_properties(const LayerMarks& layer);
    /// By the layer's class or name, or else by a group's.
    [[nodiscard]] std::optional<Clue> in_names(const LayerMarks& layer);

private:
    std::optional<Sense> cached_sense(const std::string& name);

    std::unordered_map<std::string, std::optional<Sense>> senses_;
    /// Their reasons lack the owner.
    std::map<const std::vector<Property>*, PropertyClues> lists_;
};

}  // namespace graze
