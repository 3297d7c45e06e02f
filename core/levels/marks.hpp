#pragma once

#include "scene/role.hpp"

// What a level's files say of its parts, in a form that is the same for every format. Roles are guessed from
// it.
namespace graze {

using PropertyList = std::shared_ptr<const std::vector<Property>>;

struct Marks {
    std::string name;
    std::string class_name;
    /// Its own first, then those of its templates.
    std::vector<PropertyList> properties;
};

struct LayerMarks {
    /// The layer, and then each group around it.
    std::vector<Marks> chain{{}};
    bool is_hidden = false;
    /// For an IntGrid value: its name, which may be empty.
    std::optional<std::string> value;
};

struct ObjectMarks {
    Marks own;
    std::shared_ptr<const LayerMarks> layer;
    bool is_text = false;
    /// One of the game's actors, which is seldom solid, and not a shape that was drawn to collide.
    bool is_entity = false;
    /// As LevelFacts::rounding.
    double rounding = 0;
};

struct TileMarks {
    /// Its name says which tile it is in every level of the project: "terrain#7".
    Marks own;
    std::vector<Marks> shapes;
};

/// Each list runs beside the Level's list of the same name.
struct LevelMarks {
    std::vector<LayerMarks> layers;
    std::vector<ObjectMarks> objects;
    std::vector<TileMarks> tiles;
    /// How many cells a full layer has; 0 if that is not known.
    double cells = 0;
};

}  // namespace graze
