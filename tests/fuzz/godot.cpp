// Any bytes as a Godot scene: refused with a Failure, or opened, edited and written back as text that parses.

#include <cstdint>
#include <string>

#include "levels/frame_edits.hpp"
#include "levels/level_scene.hpp"
#include "levels/open.hpp"
#include "levels/write_back.hpp"
#include "scene/posing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace graze;
    const std::string path = "/nonexistent/level.tscn";
    std::string bytes(reinterpret_cast<const char*>(data), size);
    const auto read = [&](const std::string& file) {
        return file == path ? bytes : throw Failure({file, 0, 0, "not there"});
    };
    Opened opened;
    try {
        opened = open_any(path, {.with_art = true, .read = read});
    } catch (const Failure&) {
        return 0;
    }
    if (!opened.level || !opened.level->godot) return 0;
    if (!write_back(*opened.level, opened.scene).texts.empty()) __builtin_trap();

    if (opened.scene.flipbook() != nullptr && size % 2 == 0) pose(opened.scene, Playhead{0, 1, 1});
    constexpr ShapeId most_edits = 12;
    for (ShapeId id = 0; id < most_edits; ++id) {
        Scene after = opened.scene;
        const Item* item = after.find(id);
        if (item == nullptr) continue;
        const Shape shape = transformed(
            item->shape, Transform::scaling(Vec2{1, 1} * (1 + id % 2)).then(Transform::shift({1, 2})));
        if (!is_valid(shape)) continue;
        (id + size) % 5 == 0 ? after.remove(id) : after.set_shape(id, shape);
        spread_tile_edits(*opened.level, opened.scene, after);
        if (settle_frames(opened.level.get(), opened.scene, after).empty()) opened.scene = after;
    }
    for (const auto& changed : write_back(*opened.level, opened.scene).texts)
        (void)MarkupFile(path, changed.second);
    return 0;
}
