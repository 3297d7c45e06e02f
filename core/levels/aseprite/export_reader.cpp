#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "base/text.hpp"
#include "formats/flipbook_json.hpp"
#include "formats/shape_json.hpp"
#include "levels/aseprite/sprite.hpp"
#include "levels/level_reader.hpp"
#include "numeric/number_text.hpp"
#include "scene/flipbook.hpp"

namespace graze {
namespace {

MarkupRef needed_in_export(const MarkupRef& node, std::string_view key) {
    const MarkupRef found = node[key];
    if (!found) node.fail(fmt::format("\"{}\" is missing", key));
    return found;
}

Rect exported_rect(const MarkupRef& node) {
    const auto most = static_cast<std::int64_t>(max_slice_number);
    const auto number = [&](std::string_view key, std::int64_t least) {
        needed_in_export(node, key);
        return static_cast<double>(node.whole(key, 0, least, most));
    };
    return {number("x", -most), number("y", -most), number("w", 0), number("h", 0)};
}

std::string exported_name(const MarkupRef& node) {
    std::string name = node.text("name");
    if (name.size() > max_name_bytes)
        node.fail(fmt::format("a name is longer than the limit of {} bytes", max_name_bytes));
    return name;
}

/// Aseprite's usual "hero 12.aseprite" gives "hero " and 12. Any other name gives nothing.
std::optional<std::pair<std::string, double>> title_and_number(const std::string& filename) {
    const std::size_t dot = filename.rfind(".ase");
    if (dot == std::string::npos || dot == 0) return std::nullopt;
    const std::size_t digits = filename.find_last_not_of("0123456789", dot - 1) + 1;
    const std::optional<double> number = parse_number(filename.substr(digits, dot - digits));
    if (!number || digits == 0 || filename[digits - 1] != ' ' || filename.find('#') != std::string::npos)
        return std::nullopt;
    return std::pair(filename.substr(0, digits), *number);
}

class SpriteExportReader {
public:
    explicit SpriteExportReader(LevelReader& reader)
        : reader_(reader), root_(reader.level.root()), meta_(root_["meta"]) {}

    Sprite read() {
        const MarkupRef frames = root_["frames"];
        if (frames.raw->children.empty() || frames.raw->children.size() > max_flipbook_frames)
            frames.fail(
                fmt::format("\"frames\" must hold from 1 to {} frames", count_text(max_flipbook_frames)));
        const Picture* sheet = read_sheet();
        // As an object, its order in the file is that of the frames.
        for (const MarkupNode& frame : frames.raw->children) read_frame({root_.file, &frame}, sheet);
        for (const MarkupRef& tag : meta_["frameTags"].items()) read_tag(tag);
        for (const MarkupRef& slice : meta_["slices"].items()) read_slice(slice);
        warn_if_out_of_step();
        return std::move(sprite_);
    }

private:
    /// Old exports name it by its full path on the artist's machine.
    const Picture* read_sheet() {
        std::string path = meta_.text("image");
        std::ranges::replace(path, '\\', '/');
        std::error_code ignored;
        if ((path.starts_with('/') || path.find(":/") == 1) && !std::filesystem::exists(path, ignored))
            path.erase(0, path.rfind('/') + 1);
        return reader_.picture(meta_["image"], path);
    }

    void read_frame(const MarkupRef& node, const Picture* sheet) {
        const Rect part = exported_rect(needed_in_export(node, "frame"));
        const Rect trimmed_part =
            node["spriteSourceSize"] ? exported_rect(node["spriteSourceSize"]) : Rect{0, 0, part.w, part.h};
        const Vec2 size{node["sourceSize"].size("w", part.w), node["sourceSize"].size("h", part.h)};
        if (std::max(size.x, size.y) > max_slice_number)
            node.fail("the frame is larger than the limit of 1e9");
        has_one_size_ = has_one_size_ && (sprite_.frames.empty() || size == sprite_.size);
        if (sprite_.frames.empty()) sprite_.size = size;
        const double milliseconds = node.size("duration", 100);
        if (milliseconds > 1000 * longest_frame)
            node.fail("the frame lasts longer than the limit of an hour");
        Sprite::Frame frame{.seconds = std::max(milliseconds, 1.0) / 1000};

        // Inner padding lies within "frame", and around the pixels.
        const Vec2 padding{std::max(part.w - trimmed_part.w, 0.0) / 2,
                           std::max(part.h - trimmed_part.h, 0.0) / 2};
        const Transform place = Transform::shift(Vec2{trimmed_part.x, trimmed_part.y} - padding);
        ArtPiece art{sheet, {part.x, part.y}, {part.w, part.h}, place, 1, 0xFFFFFF};
        if (node.flag("rotated", false)) {
            art.size = {part.h, part.w};
            art.transform = Transform{{0, -1}, {1, 0}, {0, part.h}}.then(place);
        }
        if (sheet != nullptr) frame.cels.push_back({std::nullopt, art});
        if (const auto named = title_and_number(node.text("filename", node.raw->key))) {
            titles_.insert(named->first);
            number_shifts_.insert(named->second - static_cast<double>(sprite_.frames.size()));
        }
        sprite_.frames.push_back(std::move(frame));
    }

    void read_tag(const MarkupRef& node) {
        if (sprite_.tags.size() + 1 == max_flipbook_animations)
            node.fail(fmt::format("more than the limit of {} tags", max_flipbook_animations - 1));
        const std::string direction = node.word("direction");
        sprite_.tags.push_back({exported_name(node), frame_number(node, "from"), frame_number(node, "to"),
                                direction == "reverse"            ? Sprite::Direction::reverse
                                : direction == "pingpong"         ? Sprite::Direction::ping_pong
                                : direction == "pingpong_reverse" ? Sprite::Direction::ping_pong_reverse
                                                                  : Sprite::Direction::forward,
                                node.text("repeat") != "1"});
    }

    static std::uint32_t frame_number(const MarkupRef& node, std::string_view key) {
        needed_in_export(node, key);
        return static_cast<std::uint32_t>(node.whole(key, 0, 0, 1'000'000'000));
    }

    void read_slice(const MarkupRef& node) {
        if (sprite_.slices.size() == max_flipbook_tracks)
            node.fail(fmt::format("more than the limit of {} slices", max_flipbook_tracks));
        SpriteSlice slice{.name = exported_name(node), .node = node};
        for (const MarkupRef& key : needed_in_export(node, "keys").items())
            slice.keys.push_back({frame_number(key, "frame"), exported_rect(needed_in_export(key, "bounds")),
                                  slice.keys.size()});
        std::ranges::stable_sort(slice.keys, {}, &SliceKey::frame);
        sprite_.slices.push_back(std::move(slice));
    }

    /// Keys count frames in their source sprite, which an export need not follow.
    void warn_if_out_of_step() {
        if (sprite_.slices.empty()) return;
        const auto is_past_the_end = [&](const SpriteSlice& slice) {
            return !slice.keys.empty() && slice.keys.back().frame >= sprite_.frames.size();
        };
        const MarkupRef& where = sprite_.slices.front().node;
        if (!has_one_size_ || titles_.size() > 1) {
            reader_.warn(where,
                         "the sheet joins several sprites or layers, and does not say which each slice "
                         "belongs to; open the .aseprite file");
        } else if (number_shifts_.size() > 1 || (number_shifts_.size() == 1 && *number_shifts_.begin() > 1) ||
                   std::ranges::any_of(sprite_.slices, is_past_the_end)) {
            reader_.warn(where,
                         "the sheet seems to lack some of the sprite's frames, so slices may be on the wrong "
                         "ones; open the .aseprite file");
        }
    }

    LevelReader& reader_;
    MarkupRef root_, meta_;
    Sprite sprite_;
    bool has_one_size_ = true;
    std::set<std::string> titles_;
    /// How far each frame's own number is from its place.
    std::set<double> number_shifts_;
};

}  // namespace

Sprite read_sprite_export(LevelReader& reader) { return SpriteExportReader(reader).read(); }

}  // namespace graze
