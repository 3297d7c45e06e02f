#include <array>

#include "levels/aseprite/aseprite_format.hpp"
#include "levels/godot/godot_level.hpp"
#include "levels/ldtk/ldtk_format.hpp"
#include "levels/level_format.hpp"
#include "levels/tiled/tiled_format.hpp"

namespace graze {

std::span<const LevelFormat* const> level_formats() {
    static const std::array all{&godot::scene_format(), &ldtk_format(), &tiled_format(), &aseprite_format()};
    return all;
}

std::vector<std::string_view> level_endings() {
    std::vector<std::string_view> endings;
    for (const LevelFormat* format : level_formats())
        endings.insert(endings.end(), format->traits.endings.begin(), format->traits.endings.end());
    return endings;
}

}  // namespace graze
