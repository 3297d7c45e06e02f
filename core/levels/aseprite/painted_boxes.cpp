#include "levels/aseprite/painted_boxes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <optional>
#include <string>
#include <tuple>

#include "geometry/shape_tools.hpp"
#include "scene/role_words.hpp"

namespace graze {
namespace {

constexpr std::size_t most_box_colours = 8;

bool is_paint(std::uint32_t pixel) { return std::bit_cast<std::array<std::uint8_t, 4>>(pixel)[3] > 0; }

struct PaintPatch {
    Bounds whole;
    std::map<std::uint32_t, Bounds> colours;
};

/// Pixels that meet at a corner are of one patch.
PaintPatch patch_at(const Picture& picture, std::pair<int, int> start, std::vector<bool>& is_taken) {
    const auto take = [&](int x, int y) {
        if (x < 0 || y < 0 || x >= picture.width || y >= picture.height || !is_paint(picture.at(x, y)))
            return false;
        const std::size_t place = static_cast<std::size_t>(y) * picture.width + x;
        const bool is_new = !is_taken[place];
        is_taken[place] = true;
        return is_new;
    };
    const Vec2 first{1.0 * start.first, 1.0 * start.second};
    PaintPatch patch{{first, first}};
    take(start.first, start.second);
    for (std::vector waiting{start}; !waiting.empty();) {
        const auto [x, y] = waiting.back();
        waiting.pop_back();
        const Bounds pixel{{1.0 * x, 1.0 * y}, {x + 1.0, y + 1.0}};
        patch.whole = united(patch.whole, pixel);
        if (patch.colours.size() <= most_box_colours) {
            Bounds& own = patch.colours.try_emplace(picture.at(x, y), pixel).first->second;
            own = united(own, pixel);
        }
        for (int near = 0; near < 9; ++near) {
            if (take(x + near % 3 - 1, y + near / 3 - 1))
                waiting.emplace_back(x + near % 3 - 1, y + near / 3 - 1);
        }
    }
    return patch;
}

/// Filled or only outlined.
bool is_painted_rect(const Picture& picture, const Bounds& box) {
    const int left = static_cast<int>(box.min.x), right = static_cast<int>(box.max.x) - 1;
    const int top = static_cast<int>(box.min.y), bottom = static_cast<int>(box.max.y) - 1;
    bool is_whole = true;
    for (int x = left; x <= right; ++x)
        is_whole = is_whole && is_paint(picture.at(x, top)) && is_paint(picture.at(x, bottom));
    for (int y = top; y <= bottom; ++y)
        is_whole = is_whole && is_paint(picture.at(left, y)) && is_paint(picture.at(right, y));
    return is_whole;
}

}  // namespace

bool is_named_for_boxes(std::string_view layer_path) {
    std::string letters;
    for (const std::string& word : words_in_name(layer_path)) letters += word;
    return std::ranges::any_of(std::array{"hitbox", "hurtbox", "pushbox", "attackbox"},
                               [&](const char* word) { return letters.find(word) != std::string::npos; });
}

std::vector<Rect> painted_boxes(const Picture& picture) {
    std::vector<Bounds> boxes;
    std::optional<Bounds> all;
    std::vector<bool> is_taken(picture.pixels.size());
    for (std::size_t place = 0; place < picture.pixels.size(); ++place) {
        if (is_taken[place] || !is_paint(picture.pixels[place])) continue;
        const PaintPatch patch = patch_at(picture, {place % picture.width, place / picture.width}, is_taken);
        all = united(all.value_or(patch.whole), patch.whole);
        if (boxes.size() > max_boxes_in_cel) continue;
        if (patch.colours.size() > most_box_colours || is_painted_rect(picture, patch.whole)) {
            boxes.push_back(patch.whole);
        } else {
            for (const auto& each : patch.colours) boxes.push_back(each.second);
        }
    }
    if (all && boxes.size() > max_boxes_in_cel) boxes = {*all};
    std::ranges::sort(
        boxes, {}, [](const Bounds& box) { return std::tuple(box.min.x, box.min.y, box.max.x, box.max.y); });
    std::vector<Rect> rects;
    rects.reserve(boxes.size());
    for (const Bounds& box : boxes)
        rects.push_back({box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y});
    return rects;
}

}  // namespace graze
