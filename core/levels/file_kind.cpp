#include "levels/file_kind.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

#include "base/text.hpp"
#include "markup/godot_text.hpp"
#include "os/encoding.hpp"

namespace graze {
namespace {

constexpr std::size_t sample_bytes = 4096;

std::string refusal_of_kind(std::string_view kind) {
    std::string kinds = "scenes";
    for (const LevelFormat* format : level_formats())
        kinds.append(format == level_formats().back() ? " and " : ", ").append(format->traits.plural_name);
    return fmt::format("this is {}, a kind of file that Graze does not open; it opens {}", kind, kinds);
}

std::string ending_of(const std::string& path) {
    return folded(std::filesystem::path(path).extension().string());
}

/// In words, for a file that is neither JSON nor XML.
std::string foreign_kind(const std::string& path, std::string_view bytes) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> signatures{{
        {"\x89PNG", "a PNG picture"},
        {"\xFF\xD8\xFF", "a JPEG picture"},
        {"GIF8", "a GIF picture"},
        {"PK\x03\x04", "a zip archive"},
        {"\x1F\x8B", "a gzip archive"},
        {"version https://git-lfs", "a Git LFS pointer (run git lfs pull)"},
    }};
    for (const auto& [start, kind] : signatures) {
        if (bytes.starts_with(start)) return std::string(kind);
    }
    const std::string ending = ending_of(path);
    if (ending.empty() || std::ranges::count(level_endings(), ending) > 0)
        return ending == ".tscn" ? "text that does not start with [gd_scene" : "neither JSON nor XML";
    return fmt::format("a {} file", printable(ending));
}

}  // namespace

std::string text_of_document(const std::string& path, std::string bytes) {
    const std::string sample = decode_leniently(std::string_view(bytes).substr(0, sample_bytes));
    const std::string_view start = trimmed(sample);
    const std::string ending = ending_of(path);
    if (is_godot_text(start)) return decode_text(std::move(bytes), path);
    if (bytes.starts_with("RSRC") || bytes.starts_with("RSCC") || ending == ".scn")
        throw Failure({path, 0, 0,
                       "this is in Godot's binary format, which Graze does not read; in Godot, save the "
                       "scene as a .tscn file"});
    if (ending == ".godot")
        throw Failure({path, 0, 0, "this is a Godot project; open one of its .tscn scenes"});
    // Source code and web pages also start with a slash or an angle bracket, so there the name counts too.
    const bool has_known_ending = ending.empty() || std::ranges::count(level_endings(), ending) > 0;
    const bool may_be_one = start.empty() || start.starts_with('{') || start.starts_with('<') ||
                            start.starts_with("//") || start.starts_with("/*");
    if (!may_be_one) throw Failure({path, 0, 0, refusal_of_kind(foreign_kind(path, bytes))});
    if (has_known_ending || start.empty() || start.starts_with('{') || start.starts_with("<?xml"))
        return decode_text(std::move(bytes), path);
    try {
        std::string text = decode_text(bytes, path);
        if (start.starts_with('<') ? !parse_xml({path, text}).key.empty()
                                   : find_outer_key({path, text}, [](std::string_view) { return true; }))
            return text;
    } catch (const Failure&) {
        if (start.starts_with("<map")) throw;
    }
    throw Failure({path, 0, 0, refusal_of_kind(foreign_kind(path, bytes))});
}

bool starts_as_scene(std::string_view bytes) {
    return find_outer_key({{}, bytes.substr(0, sample_bytes)},
                          [](std::string_view key) { return key == "graze"; });
}

bool looks_like_level(const Source& source) {
    if (trimmed(source.text).starts_with('<') || is_godot_text(source.text)) return true;
    bool has_level_key = false;
    // A scene may keep any key of its user's, so its own keys decide.
    const bool has_scene_key = find_outer_key(source, [&](std::string_view spelled) {
        const std::string key = folded(trimmed(spelled));
        for (const LevelFormat* format : level_formats())
            has_level_key = has_level_key || std::ranges::count(format->traits.json_keys, key) > 0;
        return key == "graze" || key == "shapes";
    });
    return has_level_key && !has_scene_key;
}

const LevelFormat& format_of(const MarkupRef& root) {
    for (const LevelFormat* format : level_formats()) {
        if (format->recognises(root)) return *format;
    }
    if (root["frames"]) root.fail("this has \"frames\", but not the \"meta\" of a sheet from Aseprite");
    root.fail(refusal_of_kind(
        root.file->is_xml ? fmt::format("XML that starts with <{}>", printable(root.raw->key.substr(0, 40)))
                          : "another program's JSON"));
}

}  // namespace graze
