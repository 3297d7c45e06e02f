#include <fmt/format.h>

#include <filesystem>
#include <utility>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/frames.hpp"
#include "formats/scene_file.hpp"
#include "formats/shape_json.hpp"
#include "levels/cell_edits.hpp"
#include "levels/frame_edits.hpp"
#include "levels/godot/answers.hpp"
#include "levels/godot/sharing.hpp"
#include "levels/level_scene.hpp"
#include "levels/write_back.hpp"
#include "numeric/number_text.hpp"
#include "scene/posing.hpp"
#include "scene/roles.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

/// Null also for one without an id.
const Level::Object* listed_object(const Opened& opened, const Item& item) {
    const Level::Object* object = opened.level ? object_of(*opened.level, item.origin) : nullptr;
    return object != nullptr && !object->id.empty() ? object : nullptr;
}

std::string listed_json(const Opened& opened, ShapeId id, const Item& item) {
    Item listed = item;
    listed.role = role_of(item, opened.scene.setup());
    if (opened.level) listed.solid = blocks(*listed.role);
    std::vector<std::string>& members = listed.extras.edit().members;
    std::erase_if(members, [](const std::string& member) {
        return member.starts_with("\"bounds\":") || member.starts_with("\"object\":");
    });
    for (std::string& member : members) member = kept_member(member, {"why"});
    members.push_back("\"why\": " + json_string(why_role(item, opened.scene.setup())));
    for (const RoleScope& scope : scopes_of(item)) {
        if (scope.kind == RoleScope::Kind::object_class || scope.kind == RoleScope::Kind::tile)
            members.push_back(fmt::format("\"{}\": {}", name(scope.kind), json_string(scope.name)));
    }
    if (const auto cell = opened.level ? cell_of(*opened.level, opened.scene, item.origin) : std::nullopt)
        members.push_back(fmt::format("\"cell\": [{}, {}]", cell->cell.column, cell->cell.row));
    if (const auto track = opened.scene.playhead() ? track_of(*opened.scene.flipbook(), id) : std::nullopt) {
        for (std::string& member : members) member = kept_member(member, {"kind"});
        const BoxKind kind = kind_of(opened.scene.flipbook()->tracks[*track], opened.scene.setup());
        members.push_back(fmt::format(R"("kind": "{}")", name(kind)));
    }
    const Bounds box = bounds(item.shape);
    if (opened.level && opened.level->godot) {
        for (const auto& [key, value] : godot::listed_facts(*opened.level, item))
            members.push_back(fmt::format("\"{}\": {}", key, value));
    }
    if (std::ranges::none_of(members,
                             [](const std::string& member) { return member.starts_with("\"bounds\":"); }))
        members.push_back(fmt::format("\"bounds\": [{}, {}, {}, {}]", full_text(box.min.x),
                                      full_text(box.min.y), full_text(box.max.x), full_text(box.max.y)));
    if (const Level::Object* object = listed_object(opened, item)) {
        const std::optional<double> number =
            opened.level->format->traits.has_numbers_as_ids ? parse_number(object->id) : std::nullopt;
        members.push_back("\"object\": " + (number ? full_text(*number) : json_string(object->id)));
    }
    return item_json(listed);
}

Vec2 offset_from_text(const std::string& text) {
    const std::size_t comma = text.find(',');
    const std::optional<double> x = parse_number(text.substr(0, comma));
    const std::optional<double> y =
        comma == std::string::npos ? std::nullopt : parse_number(text.substr(comma + 1));
    if (!x || !y)
        throw Failure(
            {{}, 0, 0, fmt::format("--by must be two numbers like 16,-8, but is {}", in_quotes(text))});
    return {*x, *y};
}

void move_in_scene(Scene& scene, ShapeId id, Vec2 by, const std::string& path) {
    const Shape moved = translated(scene.at(id).shape, by);
    if (!is_valid(moved)) throw Failure({path, 0, 0, "that would take it past the limit of 1e18"});
    scene.set_shape(id, moved);
}

/// Empty if the level has no such object.
std::optional<ShapeId> shape_of_object(Opened& opened, std::string_view wanted) {
    const std::vector<Level::Object>& objects = opened.level->objects;
    // Godot tells letter case apart.
    const bool is_exact = opened.level->godot && std::ranges::count(objects, wanted, &Level::Object::id) > 0;
    const auto is_wanted = [&](const Level::Object& each) {
        return !each.id.empty() &&
               (is_exact ? each.id == wanted : folded(each.id) == folded(trimmed(wanted)));
    };
    const auto object = std::ranges::find_if(objects, is_wanted);
    if (object == objects.end()) return std::nullopt;
    if (const auto twin = std::find_if(object + 1, objects.end(), is_wanted);
        twin != objects.end() && twin->node.raw != object->node.raw)
        twin->node.fail(fmt::format("two objects have the id {}", in_quotes(wanted)));
    std::optional<ShapeId> found;
    opened.scene.for_each([&](ShapeId id, const Item& item) {
        if (item.origin == object->item.origin) found = id;
    });
    // A tile object moves by its box.
    return found ? *found : opened.scene.add(object->item);
}

void read_move_and_save(const MoveOptions& options, Vec2 by) {
    const std::string& path = options.file.path;
    Opened opened = open_any(path, {options.file.level});
    if (opened.level && opened.level->godot && !options.file.animation.empty())
        throw Failure({path, 0, 0, "a Godot shape is moved at rest; move it in an animation in the window"});
    if (move_frame_box(opened, options, by)) return;
    if (!opened.level) {
        move_in_scene(opened.scene, find_shape(opened.scene, path, options.object), by, path);
        if (by != Vec2{}) save_files({{path, scene_file_text(path, opened.scene)}}, opened.inputs);
        return;
    }
    std::optional<ShapeId> id = shape_of_object(opened, options.object);
    // An iid is unique in its project, so it needs no --level.
    if (!id && options.file.level.empty() && opened.level->level_names.size() > 1) {
        opened = open_any(opened.level->path(), {.entity = options.object});
        id = shape_of_object(opened, options.object);
    }
    if (!id) print_warnings(opened);
    if (!id)
        throw Failure(
            {path, 0, 0,
             fmt::format("no object has the id {}; graze list shows them", in_quotes(options.object))});

    const Scene before = opened.scene;
    move_in_scene(opened.scene, *id, by, path);
    opened.level->format->spread_edits(*opened.level, before, opened.scene);
    if (const std::string why = settle_frames(opened.level.get(), before, opened.scene); !why.empty())
        throw Failure({path, 0, 0, "not moved: " + why});
    const WrittenLevel written = write_back(*opened.level, opened.scene);
    if (!written.unsaved.empty()) throw Failure({path, 0, 0, "not moved. " + written.unsaved.front()});
    FileContents files;
    for (const auto& changed : written.texts) files[changed.first->path] = written.bytes_of(*changed.first);
    save_files(files, opened.inputs);
    print_warnings(opened);
    if (const std::string caution =
            opened.level->godot ? godot::edit_caution(*opened.level, before, opened.scene) : "";
        !caution.empty())
        fmt::print(stderr, "graze: warning: {}\n", caution);
}

}  // namespace

void print_warnings(const Opened& opened) {
    for (const Diagnostic& warning : opened.level ? opened.level->warnings : std::vector<Diagnostic>())
        fmt::print(stderr, "graze: warning: {}\n", warning.text());
}

Opened open_input(const InputFile& file, bool with_art) {
    Opened opened =
        open_any(file.path,
                 {.level = file.level, .with_art = with_art, .animation = file.animation, .time = file.time});
    pose_as_asked(opened, file);
    print_warnings(opened);
    return opened;
}

void print_shapes(const InputFile& file, bool json) {
    const Opened opened = open_input(file);
    bool any = false;
    // A Godot object goes by its whole path.
    constexpr std::size_t widest = 72;
    std::size_t width = 8;
    for (std::size_t index = 0; opened.level && opened.level->godot && index < opened.level->objects.size();
         ++index)
        width = std::clamp(character_count(opened.level->objects[index].id), width, widest);
    constexpr std::string_view row = "{:<{}}  {:<24}  {:<16}  {:<7}  {}\n";
    fmt::print("{}",
               json ? "{\"shapes\":[" : fmt::format(row, "Object", width, "Name", "Layer", "Role", "Shape"));
    opened.scene.for_each([&](ShapeId id, const Item& item) {
        if (json)
            return fmt::print("{}\n{}", std::exchange(any, true) ? "," : "", listed_json(opened, id, item));
        const Level::Object* object = listed_object(opened, item);
        fmt::print(row, object != nullptr ? printable(object->id) : "", width,
                   printable(opened.scene.label(id)), printable(item.layer),
                   name(role_of(item, opened.scene.setup())),
                   describe(item.shape) + (item.facts && item.facts->is_disabled ? " (disabled)" : ""));
    });
    if (json) fmt::print("{}]}}\n", any ? "\n" : "");
}

void move_object(const MoveOptions& options) {
    const Vec2 by = offset_from_text(options.by);
    redo_if_overtaken([&] { read_move_and_save(options, by); });
}

void convert_to_scene(const InputFile& file, const std::string& out) {
    const Opened opened = open_input(file);
    const std::string text = scene_file_text(out, opened.scene);
    std::error_code ignored;
    const bool tidies_in_place = !opened.level && std::filesystem::equivalent(file.path, out, ignored);
    tidies_in_place ? save_files({{out, text}}, opened.inputs) : write_output(out, text, opened.inputs);
}

}  // namespace graze
