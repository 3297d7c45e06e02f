#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "levels/level_scene.hpp"
#include "levels/project_roles.hpp"
#include "scene/roles.hpp"

namespace graze {
namespace {

/// A shape may be given as `graze list` shows it, by its object or its name.
RoleScope scope_meant(const Opened& opened, const RoleCommandOptions& options) {
    if (options.scope.kind != RoleScope::Kind::shape) return options.scope;
    const std::vector<Level::Object>& objects = opened.level->objects;
    const auto object = std::ranges::find(objects, options.scope.name, &Level::Object::id);
    const Item& item = object != objects.end()
                           ? object->item
                           : opened.scene.at(find_shape(opened.scene, options.file.path, options.scope.name));
    return scopes_of(item).front();
}

std::size_t shapes_in(const Scene& scene, const RoleScope& scope) {
    std::size_t count = 0;
    scene.for_each([&](ShapeId, const Item& item) { count += std::ranges::count(scopes_of(item), scope); });
    return count;
}

void read_choose_and_save(const RoleCommandOptions& options) {
    const Opened opened = open_any(options.file.path, {options.file.level});
    if (!opened.level)
        throw Failure({options.file.path, 0, 0, "this is a scene; give its shapes a \"role\" key"});
    const RoleScope scope = scope_meant(opened, options);
    const std::string word = folded(trimmed(options.role));
    Scene scene = opened.scene;
    if (word == "auto") {
        clear_role(opened.level.get(), scene, scope);
    } else if (word == "art" || role_named(word)) {
        set_role(opened.level.get(), scene, {scope, role_named(word)});
    } else {
        throw Failure(
            {{},
             0,
             0,
             fmt::format("the role {} is not one of {}, art, auto", in_quotes(options.role), role_list())});
    }
    const std::size_t count = std::max(shapes_in(scene, scope), shapes_in(opened.scene, scope));
    if (count == 0 && role_named(word))
        throw Failure({options.file.path, 0, 0,
                       fmt::format("nothing here is in the {} {}", name(scope.kind), in_quotes(scope.name))});
    save_files(choice_files(*opened.level, scene, opened.scene), opened.inputs);
    fmt::print("The {} {} is now {} in {}. Here that is {}.\n", name(scope.kind), in_quotes(scope.name), word,
               printable(opened.level->roles_path), counted(count, "shape"));
}

}  // namespace

void choose_role(const RoleCommandOptions& options) {
    redo_if_overtaken([&] { read_choose_and_save(options); });
}

}  // namespace graze
