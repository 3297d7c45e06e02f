#include "levels/open.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "base/text.hpp"
#include "formats/scene_file.hpp"
#include "levels/level_reader.hpp"
#include "levels/level_scene.hpp"
#include "os/encoding.hpp"

namespace graze {
namespace {

/// The keys of the outermost JSON object, found without parsing it: a scene is read as a stream.
std::set<std::string> outer_keys(std::string_view text) {
    std::set<std::string> keys;
    int depth = 0;
    for (std::size_t at = 0; at < text.size() && !keys.contains("graze"); ++at) {
        const char c = text[at];
        depth += c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
        if (text.substr(at).starts_with("//")) at = std::min(text.find('\n', at), text.size());
        if (c != '"') continue;
        const std::size_t start = ++at;
        while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
        if (depth == 1 && at < text.size() && at - start < 40 &&
            trimmed(text.substr(at + 1, 40)).starts_with(':'))
            keys.insert(folded(trimmed(text.substr(start, at - start))));
    }
    return keys;
}

/// Or like a part of one. Anything else is read as a scene.
bool looks_like_level(std::string_view text) {
    constexpr std::array level_keys{"layers", "defs",   "tilewidth", "layerinstances",
                                    "frames", "object", "maps",      "__header__"};
    const std::set<std::string> keys = outer_keys(text);
    const auto has = [&](const char* key) { return keys.contains(key); };
    return trimmed(text).starts_with('<') ||
           (!has("graze") && !has("shapes") && std::ranges::any_of(level_keys, has));
}

/// Refuses what is a part of a level, or of another tool, by its name.
Level::Format format_of(const LevelNode& root) {
    const bool is_xml = root.file->is_xml;
    const std::string type = is_xml ? folded(root.json->key) : root.word("type");
    if (!is_xml && root["defs"]) return Level::Format::ldtk;
    if (type == "map" || (!is_xml && root["layers"])) return Level::Format::tiled;
    if (type == "tileset" || type == "template" || root["tilewidth"])
        root.fail(fmt::format("this is a Tiled {}; open a map that uses it",
                              type == "template" ? type : "tileset"));
    if (type == "world") root.fail("this is a Tiled world; open one of its maps");
    root.fail(root["frames"] ? "this is a sprite sheet, not a level"
                             : "this is not a Graze scene, a Tiled map or an LDtk project");
}

/// The project of a level that has a file to itself is beside that file's folder, and named like it.
Opened open_external_level(const LevelNode& root, OpenOptions options) {
    const std::string project =
        std::filesystem::absolute(root.file->path).lexically_normal().parent_path().concat(".ldtk");
    if (std::error_code ignored;
        !options.level.empty() || !std::filesystem::is_regular_file(project, ignored))
        root.fail("this is one level of an LDtk project; open the .ldtk file");
    options.level = root.text("iid", root.text("identifier", "?"));
    return open_any(project, options);
}

Opened with_backdrop(Opened opened) {
    if (!opened.scene.setup().image.empty()) opened.inputs.linked.insert(opened.scene.setup().image);
    return opened;
}

Opened read_level(const std::shared_ptr<Level>& level, const OpenOptions& options) {
    LevelReader reader(*level, options);
    switch (level->format) {
        case Level::Format::tiled: read_tiled_map(reader); break;
        case Level::Format::ldtk: read_ldtk_level(reader, options.level); break;
    }
    Scene scene;
    const std::string setup = setup_path(level->path());
    level->inputs.read[level->path()] = fingerprint(level->files.front().bytes);
    level->inputs.read[setup] = {};
    if (std::error_code ignored; std::filesystem::is_regular_file(setup, ignored)) {
        std::string bytes = read_file(setup);
        level->inputs.read[setup] = fingerprint(bytes);
        scene = without_shapes(read_scene_file({setup, decode_text(std::move(bytes), setup)}));
    }
    add_level_shapes(*level, scene);
    return with_backdrop({std::move(scene), level, level->inputs});
}

/// Leaves `level` as it was for a file that is no level of its own.
Opened open_into(const std::shared_ptr<Level>& level, const std::string& path, const OpenOptions& options) {
    settle_interrupted_save(path);
    std::string bytes = options.read(path);
    {
        const std::string text = decode_text(bytes, path);
        if (!looks_like_level(text)) {
            FilesRead inputs{{{path, fingerprint(bytes)}}};
            bytes = std::string();
            if (!options.level.empty())
                throw Failure({path, 0, 0, "only an LDtk project has levels to choose from"});
            return with_backdrop({read_scene_file({path, text}), nullptr, std::move(inputs)});
        }
    }
    level->files.emplace_back(path, std::move(bytes));
    if (level->root()["layerInstances"]) return open_external_level(level->root(), options);
    level->format = format_of(level->root());
    if (level->format != Level::Format::ldtk && !options.level.empty())
        throw Failure({path, 0, 0, "only an LDtk project has levels to choose from"});
    return read_level(level, options);
}

}  // namespace

Opened open_any(const std::string& path, const OpenOptions& options) {
    return open_into(std::make_shared<Level>(), path, options);
}

void for_each_level(const std::string& path, const std::function<void(const Opened&)>& use) {
    auto level = std::make_shared<Level>();
    use(open_into(level, path, {}));
    const std::vector<std::string> names = level->level_names;
    for (std::size_t index = 1; index < names.size(); ++index) {
        // The project is parsed once, and handed from level to level.
        level = std::make_shared<Level>(Level{.format = level->format, .files = std::move(level->files)});
        while (level->files.size() > 1) level->files.pop_back();
        use(read_level(level, {.level_index = index}));
    }
}

}  // namespace graze
