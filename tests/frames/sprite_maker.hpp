#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "levels/frame_edits.hpp"
#include "levels/open.hpp"
#include "levels/write_back.hpp"
#include "scene/posing.hpp"
#include "support/support.hpp"

// Small .aseprite files, spelled out from the format's specification.
namespace graze::made {

inline std::string number(std::int64_t value, int size) {
    std::string bytes;
    for (int index = 0; index < size; ++index) bytes += static_cast<char>(value >> (8 * index) & 255);
    return bytes;
}
inline std::string zeros(std::size_t count) {
    std::string bytes(count, '\0');
    return bytes;
}
inline std::string text(const std::string& name) { return number(static_cast<int>(name.size()), 2) + name; }
inline std::string chunk(int type, const std::string& body) {
    return number(static_cast<int>(body.size()) + 6, 4) + number(type, 2) + body;
}

/// Frame, x, y, width and height.
using Key = std::array<int, 5>;
inline std::string slice(const std::string& name, const std::vector<Key>& keys, bool has_pivot = false) {
    std::string body =
        number(static_cast<int>(keys.size()), 4) + number(has_pivot ? 2 : 0, 4) + zeros(4) + text(name);
    for (const Key& key : keys) {
        for (const int part : key) body += number(part, 4);
        if (has_pivot) body += number(7, 4) + number(9, 4);
    }
    return chunk(0x2022, body);
}
inline std::string layer(const std::string& name, bool is_visible = true) {
    return chunk(0x2004, number(is_visible ? 1 : 0, 2) + zeros(10) + number(255, 1) + zeros(3) + text(name));
}
/// A dot is clear, and any other character a colour.
inline std::string cel(int on_layer, int x, int y, const std::vector<std::string>& rows) {
    std::string body = number(on_layer, 2) + number(x, 2) + number(y, 2) + number(255, 1) + zeros(9) +
                       number(static_cast<int>(rows[0].size()), 2) + number(static_cast<int>(rows.size()), 2);
    for (const std::string& row : rows) {
        for (const char pixel : row) body += pixel == '.' ? zeros(4) : number(pixel, 3) + number(255, 1);
    }
    return chunk(0x2005, body);
}
inline std::string tag(const std::string& name, int from, int to, int direction = 0) {
    return chunk(0x2018, number(1, 2) + zeros(8) + number(from, 2) + number(to, 2) + number(direction, 1) +
                             zeros(12) + text(name));
}

/// 64 by 64, with the chunks of each frame.
inline std::string sprite(const std::vector<std::vector<std::string>>& frames) {
    std::string rest;
    for (const std::vector<std::string>& chunks : frames) {
        std::string body;
        for (const std::string& each : chunks) body += each;
        const auto count = static_cast<int>(chunks.size());
        rest += number(static_cast<int>(body.size()) + 16, 4) + number(0xF1FA, 2) + number(count, 2) +
                number(100, 2) + zeros(2) + number(count, 4) + body;
    }
    return number(static_cast<int>(rest.size()) + 128, 4) + number(0xA5E0, 2) +
           number(static_cast<int>(frames.size()), 2) + number(64, 2) + number(64, 2) + number(32, 2) +
           zeros(114) + rest;
}

inline Opened opened(const std::string& bytes) {
    return open_any("/nonexistent/sprite",
                    {.with_art = true, .read = [&](const std::string&) { return bytes; }});
}

/// As the editor makes one. Returns why it is refused.
inline std::string edit(Opened& file, const std::function<void(Scene&)>& change) {
    Scene after = file.scene;
    change(after);
    std::string why = settle_frames(file.level.get(), file.scene, after);
    if (why.empty()) file.scene = after;
    return why;
}

inline std::string saved(const Opened& file) {
    return write_back(*file.level, file.scene).bytes_of(file.level->files.front());
}

inline std::vector<Shape> shapes_on(Scene scene, std::uint32_t frame) {
    pose(scene, playhead_at(*scene.flipbook(), frame));
    std::vector<Shape> shapes;
    scene.for_each([&](ShapeId, const Item& item) { shapes.push_back(item.shape); });
    return shapes;
}

}  // namespace graze::made
