// These read other people's levels, which are not part of the project.

#include "levels/level_scene.hpp"
#include "levels/open.hpp"
#include "levels/tiled/tiled_format.hpp"
#include "levels/write_back.hpp"
#include "scene/shape_fields.hpp"
#include "support/support.hpp"

using namespace graze;

namespace {

const std::string real_levels = GRAZE_REAL_LEVELS "/";

/// Calls `test(path, entries)` for each level that expected.raw lists.
void for_each_real_level(const std::function<void(const std::string&, const std::vector<MarkupRef>&)>& test) {
    const MarkupFile expected("expected.json", read_file(real_levels + "expected.json"));
    for (const MarkupNode& entry : expected.root.children) {
        INFO(entry.key);
        test(real_levels + entry.key, MarkupRef{&expected, &entry}.items());
    }
}

using RoughShapes = std::multiset<std::array<long, 4>>;

RoughShapes rough_bounds(const Scene& scene) {
    RoughShapes all;
    scene.for_each([&](ShapeId, const Item& item) {
        const Bounds box = bounds(item.shape);
        const auto rough = [](double value) { return std::lround(value * 64 + 0.123); };
        all.insert({rough(box.min.x), rough(box.min.y), rough(box.max.x), rough(box.max.y)});
    });
    return all;
}

/// Moves, turns, stretches, copies or deletes each object, and moves each tile's shapes.
void edit_everything(const Level& level, Scene& scene, int phase) {
    const bool is_tiled = level.format == &tiled_format();
    const Scene before = scene;
    before.for_each([&](ShapeId id, const Item& item) {
        if (item.origin.kind == Origin::Kind::tile_shape && phase == 0)
            scene.set_shape(id, translated(item.shape, {1, 2}));
        if (item.origin.kind != Origin::Kind::object) return;
        const int choice = static_cast<int>(id + phase) % 5;
        if (choice == 0) scene.set_shape(id, translated(item.shape, {3, is_tiled ? -0.25 : -20}));
        if (choice == 1 && is_tiled)
            scene.set_shape(id, transformed(item.shape, Transform::turning(30, position(item.shape))));
        if (choice == 2)
            scene.set_shape(id, transformed(item.shape, Transform::scaling({3, 3}).then(
                                                            Transform::shift(position(item.shape) * -2))));
        if (choice == 3) scene.remove(id);
        if (choice == 4)
            scene.add({.shape = translated(item.shape, {8, 8}),
                       .name = item.name,
                       .layer = item.layer,
                       .origin = {Origin::Kind::copy, 0, item.origin.index}});
    });
    spread_tile_edits(level, before, scene);
    Dice dice(phase);
    for (int count = 0; is_tiled && count < 8; ++count)
        scene.add({dice.any_shape(8), "new", count % 2 == 0 ? level.layers.back().name : "new layer"});
}

}  // namespace

TEST_CASE("every object of the real levels is where its editor has it" * doctest::test_suite("real-levels")) {
    for_each_real_level([](const std::string& path, const std::vector<MarkupRef>& entries) {
        std::map<std::string, Opened> levels;
        for (const MarkupRef& entry : entries) {
            if (!levels.contains(entry.text("level")))
                levels[entry.text("level")] = open_any(path, {entry.text("level")});
            const std::vector<Level::Object>& objects = levels[entry.text("level")].level->objects;
            const auto object = std::ranges::find(objects, entry.text("id"), &Level::Object::id);
            REQUIRE(object != objects.end());
            const Bounds box = bounds(object->item.shape);
            const std::array found{box.min.x, box.min.y, box.max.x, box.max.y};
            for (std::size_t side = 0; side < 4; ++side)
                CHECK(std::abs(found.at(side) - entry["bounds"].items().at(side).number()) <= 0.05);
        }
    });
}

TEST_CASE("the real levels are unchanged by no edit, and read back with every kind of edit" *
          doctest::test_suite("real-levels")) {
    for_each_real_level([](const std::string& path, const std::vector<MarkupRef>&) {
        const Opened opened = open_any(path);
        const Level& level = *opened.level;
        const auto with_boxes = [&](const Level& of, Scene scene) {
            for (const Level::LayerInfo& layer : level.layers) {
                if (layer.object_group) set_boxes(of, scene, layer.name, true);
            }
            return scene;
        };
        CHECK(write_back(level, with_boxes(level, opened.scene)).texts.empty());
        for (int phase = 0; phase < 3; ++phase) {
            Scene scene = with_boxes(level, opened.scene);
            edit_everything(level, scene, phase);
            const WrittenLevel written = write_back(level, scene);
            for (const std::string& why : written.unsaved) FAIL_CHECK(why);
            const auto read_written = [&](const std::string& file) {
                const auto found = std::ranges::find(level.files, file, &MarkupFile::path);
                return found == level.files.end() ? read_file(file) : written.bytes_of(*found);
            };
            const Opened again = open_any(path, {.read = read_written});
            CHECK(rough_bounds(with_boxes(*again.level, again.scene)) == rough_bounds(scene));
        }
    });
}
