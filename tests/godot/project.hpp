#pragma once

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <functional>
#include <string>

#include "levels/edit_check.hpp"
#include "levels/frame_edits.hpp"
#include "levels/level_scene.hpp"
#include "levels/open.hpp"
#include "levels/write_back.hpp"
#include "scene/posing.hpp"
#include "support/support.hpp"

namespace graze {

inline bool is_near(const Bounds& a, const Bounds& b, double slack = 1e-3) {
    return std::max({std::abs(a.min.x - b.min.x), std::abs(a.min.y - b.min.y), std::abs(a.max.x - b.max.x),
                     std::abs(a.max.y - b.max.y)}) <= slack;
}

/// A Godot project in a folder of its own, and one scene of it that is open.
struct GodotProject : TempFolder {
    Opened opened;

    GodotProject() {
        write("project.godot",
              "[layer_names]\n2d_physics/layer_1=\"world\"\n2d_physics/layer_2=\"player\"\n");
    }

    void copy_sample() const {
        std::filesystem::copy(
            GRAZE_ASSETS "/grotto", path(),
            std::filesystem::copy_options::overwrite_existing | std::filesystem::copy_options::recursive);
    }
    /// `body` follows the heading.
    void scene(std::string_view name, const std::string& body, int format = 3) const {
        write(name, "[gd_scene format=" + std::to_string(format) + "]\n\n" + body);
    }
    void open(std::string_view name, const OpenOptions& options = {}) {
        opened = open_any(*this / name, options);
    }

    /// By its node's path, or by its name.
    [[nodiscard]] ShapeId id(const std::string& path) const {
        for (const ShapeId each : opened.scene.ids()) {
            const Level::Object* object = object_of(*opened.level, opened.scene.at(each).origin);
            if ((object != nullptr && object->id == path) || opened.scene.at(each).name == path) return each;
        }
        throw std::out_of_range(path);
    }
    [[nodiscard]] const Item& item(const std::string& path) const { return opened.scene.at(id(path)); }
    [[nodiscard]] bool is_at(const std::string& path, double left, double top, double right,
                             double bottom) const {
        return is_near(bounds(item(path).shape), {{left, top}, {right, bottom}});
    }

    /// As the editor does. Returns why it is refused, if it is.
    std::string edit(const std::function<void(Scene&)>& change) {
        Scene after = opened.scene;
        change(after);
        spread_tile_edits(*opened.level, opened.scene, after);
        std::string why = settle_frames(opened.level.get(), opened.scene, after);
        if (why.empty()) why = why_not_held(*opened.level, at_rest(opened.scene), at_rest(after));
        if (why.empty()) opened.scene = after;
        return why;
    }
    std::string reshape(const std::string& path, const Shape& shape) {
        return edit([&](Scene& scene) { scene.set_shape(id(path), shape); });
    }
    std::string move(const std::string& path, Vec2 by) {
        return reshape(path, translated(item(path).shape, by));
    }

    /// Writes the files and opens the scene again. Returns how many changed.
    std::size_t save() {
        const WrittenLevel written = write_back(*opened.level, opened.scene);
        CHECK(written.unsaved.empty());
        for (const auto& each : written.texts) write_file(each.first->path, written.bytes_of(*each.first));
        opened = open_any(std::string(opened.level->path()));
        return written.texts.size();
    }
};

inline std::string with_replaced(std::string text, std::string_view old, std::string_view now) {
    return text.replace(text.find(old), old.size(), now);
}

}  // namespace graze
