#include "code/binding/project.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <optional>

namespace graze::usercode {
namespace {

/// Stops a cycle of aliases or of base classes.
constexpr std::size_t max_indirections = 16;
constexpr std::size_t max_reexports = 3;

/// Of declarations that share a name, those of the lowest rank are meant.
int rank_of(const Declaration& declaration, const Language& language) {
    if (declaration.unit->origin == Unit::Origin::stand_in) return 1;
    return declaration.unit->origin == Unit::Origin::neighbour && !language.has("headers") ? 2 : 0;
}

}  // namespace

void Project::index(const Unit& unit, const Names& unfit) {
    using Kind = Declaration::Kind;
    const bool is_other_script = language_->has("file_is_class") && &unit != main_.get();
    for (const Declaration& declaration : unit.declarations) {
        if (declaration.kind == Kind::scope && declaration.owner.empty())
            namespaces_.insert(declaration.name);
        if (declaration.kind == Kind::scope || declaration.kind == Kind::import) continue;
        if (unfit.contains(declaration.name) || unfit.contains(declaration.owner)) continue;
        const bool is_type = declaration.kind == Kind::type || declaration.kind == Kind::alias;
        if (is_other_script && declaration.kind == Kind::alias) continue;
        // A stand-in of loose functions has to keep them in a class in some languages.
        const bool is_loose = unit.origin == Unit::Origin::stand_in && declaration.owner == unit.stem() &&
                              language_->has("static_imports");
        const bool is_free = declaration.owner.empty() || namespaces_.contains(declaration.owner) ||
                             is_loose || is_other_script;
        const bool in_impl = declaration.parent && declaration.parent->node->is("impl_item");
        if ((is_type && !in_impl) || is_free) {
            // A second stand-in does not get to declare what the first has.
            Declarations& same = by_name_[declaration.name];
            if (unit.origin == Unit::Origin::stand_in &&
                std::ranges::any_of(same, [&](const Declaration* other) {
                    return other->unit != &unit && other->unit->origin == Unit::Origin::stand_in;
                })) {
                continue;
            }
            same.push_back(&declaration);
            for (const std::string& name : declaration.other_names) by_name_[name].push_back(&declaration);
        }
        if (!is_free || (is_other_script && !declaration.owner.empty()))
            by_owner_[declaration.owner].push_back(&declaration);
    }
}

void Project::make_up(const Declaration& getter) {
    made_up_.push_back(&getter);
    std::erase(by_owner_[getter.owner], &getter);
}

const Declaration* Project::made_up(const std::string& owner, std::string_view name) const {
    const auto found = std::ranges::find_if(made_up_, [&](const Declaration* getter) {
        return getter->name == name && std::ranges::count(lineage(owner), getter->owner) > 0;
    });
    return found == made_up_.end() ? nullptr : *found;
}

Declarations Project::extensions(std::string_view name) const {
    Declarations found;
    for (const auto& [owner, members] : by_owner_) {
        std::ranges::copy_if(members, std::back_inserter(found), [&](const Declaration* one) {
            return one->name == name && one->is_extension();
        });
    }
    return found;
}

Declarations Project::named(std::string_view name) const {
    const auto found = by_name_.find(name);
    if (found == by_name_.end() || name.empty()) return {};
    Declarations all = found->second;
    int best = 2;
    for (const Declaration* one : all) best = std::min(best, rank_of(*one, *language_));
    // `typedef struct Vector2 Vector2;` only promises a type, which may be an engine's.
    const auto is_promise = [&](const Declaration* one) {
        return one->kind == Declaration::Kind::alias && one->type == "struct " + one->name;
    };
    if (std::ranges::all_of(
            all, [&](const Declaration* one) { return rank_of(*one, *language_) > 0 || is_promise(one); }) &&
        std::ranges::any_of(all, [&](const Declaration* one) { return rank_of(*one, *language_) == 1; })) {
        std::erase_if(all, is_promise);
        best = 1;
    }
    const bool is_partial = all.size() > 1 && std::ranges::all_of(all, &Declaration::is_partial);
    std::erase_if(all,
                  [&](const Declaration* one) { return rank_of(*one, *language_) > best && !is_partial; });
    return all;
}

const Declaration* Project::function_in(const Unit& unit, std::string_view name) const {
    if (const Declaration* meant = meant_in(unit, name))
        return meant->kind == Declaration::Kind::function && !meant->is_constructor ? meant : nullptr;
    const auto all = by_name_.find(name);
    if (all == by_name_.end() || !language_->has("names_clash") || unit.origin == Unit::Origin::stand_in)
        return nullptr;
    const auto found = std::ranges::find_if(all->second, [&](const Declaration* one) {
        return one->unit == &unit && one->kind == Declaration::Kind::function && one->has_body;
    });
    return found == all->second.end() ? nullptr : *found;
}

const Declaration* Project::meant_in(const Unit& unit, std::string_view name, std::size_t depth) const {
    if (!language_->has("prototypes") || unit.origin == Unit::Origin::stand_in || depth > max_reexports)
        return nullptr;
    const auto all = by_name_.find(name);
    for (const Declaration* one : all == by_name_.end() ? Declarations() : all->second) {
        if (one->unit == &unit && one->name == name && !unit_of(*one)) return one;
    }
    for (const Declaration& one : unit.declarations) {
        const bool brings_it = std::ranges::count(one.other_names, name) > 0 ||
                               (depth > 0 && one.node->text.starts_with("export * from"));
        const Unit* from = brings_it ? unit_of(one) : nullptr;
        if (!from || from == &unit) continue;
        const auto renamed =
            groups_of(fmt::format(R"((\w+) +as +{}\b)", rewritten(name, {{R"(\W)", "."}})), one.node->text);
        if (const Declaration* meant = meant_in(*from, renamed.empty() ? name : renamed[0], depth + 1))
            return meant;
    }
    return nullptr;
}

const Unit* Project::module_in(const Unit& unit, std::string_view name) const {
    for (const Declaration& one : unit.declarations) {
        const bool is_whole =
            one.kind == Declaration::Kind::import
                ? std::ranges::count(one.other_names, name) > 0 && one.node->text.starts_with("import *")
                : one.name == name && one.other_names.empty() && !one.parent;
        if (is_whole) return unit_of(one);
    }
    return nullptr;
}

const Declaration* Project::type_named(std::string_view name) const {
    const Declarations all = named(name);
    const auto found = std::ranges::find(all, Declaration::Kind::type, &Declaration::kind);
    return found == all.end() ? nullptr : *found;
}

const EngineType* Project::engine_type(const TypeText& type) const {
    if (type.form != TypeText::Form::named || unfit_.contains(type.name)) return nullptr;
    const Declarations declared = named(type.name);
    if (!declared.empty() && declared[0]->unit->origin != Unit::Origin::stand_in) return nullptr;
    for (const Engine* engine : engines_) {
        for (const EngineType& one : engine->types) {
            const bool is_nested = one.name.find_first_of(".<") != std::string::npos;
            if (is_nested ? type.spelled.ends_with(one.name) : one.name == type.name) return &one;
        }
    }
    return nullptr;
}

TypeText Project::resolved(std::string_view written) const {
    const auto own_type = [&](std::string_view text) {
        TypeText read = read_type(text);
        // A game's `Vec<T>` has coordinates, and is no list.
        const Declaration* declared = read.form == TypeText::Form::list && read.name.starts_with("Vec")
                                          ? type_named(read.name)
                                          : nullptr;
        const auto is_axis = [](const Declaration* member) { return is_among(member->name, "x X"); };
        if (declared && std::ranges::any_of(declared->members, is_axis)) read.form = TypeText::Form::named;
        return read;
    };
    TypeText type = own_type(written);
    for (std::size_t step = 0; step < max_indirections && type.form == TypeText::Form::named; ++step) {
        const Declarations all = named(type.name);
        if (all.empty() || engine_type(type)) break;
        if (const Declaration* declared = type_named(type.name)) {
            type.name = declared->name;
            break;
        }
        // Python writes an alias as a variable.
        const Node* value = all[0]->node->of_type("assignment");
        const bool is_assigned =
            value && value->in_field("right") && value->in_field("right")->is("subscript attribute");
        if (all[0]->kind != Declaration::Kind::alias && !is_assigned) break;
        // The stand-in for `Vector2<f64>` is glam's `DVec2`, and likewise for `i32` and `u32`.
        if (all[0]->unit->origin == Unit::Origin::stand_in && all[0]->type == "Vec2" && !type.parts.empty() &&
            is_among(type.parts[0], "f64 i32 u32"))
            return read_type(type.parts[0] == "f64" ? "DVec2" : type.parts[0] == "i32" ? "IVec2" : "UVec2");
        type = own_type(is_assigned ? value->text_of("right") : all[0]->type);
    }
    return type;
}

TypeText Project::held(std::string_view written) const {
    TypeText type = resolved(written);
    for (std::size_t step = 0; step < max_indirections && type.form == TypeText::Form::holder; ++step) {
        type = resolved(type.parts[0]);
    }
    return type;
}

std::optional<NumberFormat> Project::number(std::string_view written) const {
    const TypeText type = held(written);
    if (type.form != TypeText::Form::named || engine_type(type) || type_named(type.name)) return std::nullopt;
    return number_format(type.spelled, language_->has("wide_numbers"));
}

std::vector<std::string> Project::lineage(const std::string& owner) const {
    std::vector<std::string> line{owner};
    for (std::size_t i = 0; i < line.size() && line.size() < max_indirections; ++i) {
        const Declaration* type = type_named(line[i]);
        // In Lua a class is a variable.
        for (const Declaration* part : !type || type->is_partial() ? named(line[i]) : Declarations{type}) {
            for (const std::string& base : part->bases) {
                const std::string name = held(base).name;
                if (std::ranges::count(line, name) == 0) line.push_back(name);
            }
        }
    }
    return line;
}

Declarations Project::members(const std::string& owner) const {
    Declarations all;
    for (const std::string& name : lineage(owner)) {
        const auto found = by_owner_.find(name);
        if (found == by_owner_.end()) continue;
        const Declaration* type = type_named(name);
        std::ranges::copy_if(found->second, std::back_inserter(all), [&](const Declaration* member) {
            const Declaration* home = member->enclosing_type();
            return !home || !type || home == type || home->unit == type->unit ||
                   (home->is_partial() && type->is_partial());
        });
    }
    return all;
}

Declarations Project::members(const std::string& owner, std::string_view name) const {
    Declarations all = members(owner);
    std::erase_if(all,
                  [&](const Declaration* member) { return member->name != name || member->is_constructor; });
    return all;
}

Declarations Project::constructors(const std::string& owner) const {
    Declarations all = named(owner);
    std::ranges::copy(members(owner), std::back_inserter(all));
    std::erase_if(all, [&](const Declaration* one) {
        return !one->is_constructor || (one->owner != owner && one->name != owner);
    });
    return all;
}

Declarations Project::factories(const std::string& owner) const {
    Declarations all = members(owner, "new");
    if (language_->has("folder_is_package")) all = named("New" + owner);
    std::erase_if(all, [&](const Declaration* one) {
        return !language_->has("typed") || is_method(*one) ||
               (one->type != "Self" && held(one->type).name != owner) ||
               !is_among(resolved(one->type).name, "Self pointer " + owner);
    });
    return all;
}

const EngineType* Project::engine_base(const std::string& owner) const {
    if (!language_->has("typed")) return nullptr;
    for (const std::string& name : lineage(owner)) {
        const Declaration* type = type_named(name);
        for (const std::string& base : type ? type->bases : std::vector<std::string>()) {
            const EngineType* engine = engine_type(read_type(base));
            if (engine && !type_named(engine->name)) return engine;
        }
    }
    return nullptr;
}

bool Project::has_other_files() const {
    return std::ranges::any_of(
        units_, [&](const auto& unit) { return unit != main_ && unit->origin != Unit::Origin::stand_in; });
}

bool Project::redefines(const Engine& engine) const {
    const auto unit = stand_in_of(*language_, engine);
    return unit && std::ranges::any_of(unit->declarations, [&](const Declaration& one) {
               if (!one.owner.empty() || one.kind == Declaration::Kind::scope) return false;
               const Declarations meant = named(one.name);
               return unfit_.contains(one.name) || (!meant.empty() && meant[0]->unit != unit.get());
           });
}

std::vector<std::string> Project::owners() const {
    std::vector<std::string> names;
    names.reserve(by_owner_.size());
    for (const auto& [name, members] : by_owner_) names.push_back(name);
    return names;
}

bool Project::is_known_type(std::string_view written) const {
    const TypeText type = held(written);
    return type_named(type.name) || engine_type(type);
}

bool Project::is_incomplete(const std::string& owner) const {
    if (engine_base(owner)) return false;
    return owner == wrapper_class || std::ranges::any_of(lineage(owner), [&](const std::string& name) {
               // A library may write a class's getters as it is built.
               const std::string_view writer = language_->text("writes_members");
               const Declaration* type = type_named(name);
               return type ? !writer.empty() && type->unit->text.find(writer) != std::string::npos
                           : !is_known_type(name);
           });
}

std::vector<std::string> Project::static_scope(const Declaration& import) const {
    if (import.kind != Declaration::Kind::import ||
        import.node->text.find(" static ") == std::string_view::npos ||
        language_->finds("standard", import.node->text))
        return {};
    const auto path = groups_of(R"( static +([\w.]+))", import.node->text);
    std::vector<std::string> classes = path.empty() ? path : split(path[0], '.');
    std::erase_if(classes, [&](const std::string& name) { return !type_named(name); });
    return classes;
}

bool Project::is_standard_type(const TypeText& type) const {
    const auto imports_it = [&](const Declaration& one) {
        return one.kind == Declaration::Kind::import && std::ranges::count(one.other_names, type.name) > 0 &&
               language_->finds("standard", one.node->text);
    };
    return type.spelled.starts_with("std::") || is_among(type.name, "enum String string") ||
           std::ranges::any_of(
               units_, [&](const auto& unit) { return std::ranges::any_of(unit->declarations, imports_it); });
}

bool Project::is_module(const std::string& name) const {
    return !language_->has("typed") &&
           (!members(name).empty() || std::ranges::any_of(main_->declarations, [&](const Declaration& one) {
               const bool is_whole = one.kind != Declaration::Kind::import
                                         ? one.name == name
                                         : std::ranges::count(one.other_names, name) > 0 &&
                                               is_found(R"(^import (\* |[\w.]+( as \w+)?$))", one.node->text);
               return is_whole && unit_of(one) != nullptr;
           }));
}

bool Project::is_method(const Declaration& function) const {
    if (function.owner.empty() || namespaces_.contains(function.owner) || function.is_static) return false;
    if (function.parent && function.parent->kind == Declaration::Kind::type && function.parent->inside &&
        function.parent->inside->is("table_constructor")) {
        return !function.receiver.empty();
    }
    // Only the declaration inside a C++ class says that a method is static.
    return std::ranges::none_of(members(function.owner, function.name), [&](const Declaration* other) {
        return other->is_static && !other->has_body && other->parameters.size() == function.parameters.size();
    });
}

}  // namespace graze::usercode
