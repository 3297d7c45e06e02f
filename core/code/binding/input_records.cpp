#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>

#include "code/binding/enumerations.hpp"
#include "code/binding/input_builder.hpp"
#include "code/binding/naming.hpp"
#include "code/binding/variants.hpp"

// Which fields of an object are fed, and whether through a constructor.
namespace graze::usercode {

const Expr* InputBuilder::starting_value(const std::string& owner, const std::string& field) const {
    if (owner.empty()) return nullptr;
    const Declarations declared = project_.members(owner, field);
    return !declared.empty() && declared[0]->has_body ? &declared[0]->body
                                                      : first_value_of(project_, owner, field);
}

std::string InputBuilder::starting_object(const std::string& owner, const std::string& field) const {
    const Expr* value =
        language_.has("typed") || language_.has("file_is_class") ? nullptr : starting_value(owner, field);
    if (!value || !value->node || value->kind == Expr::Kind::lambda || value->kind == Expr::Kind::constant ||
        is_found("//|#|--|`", value->node->text))
        return {};
    bool stands_alone = true;
    visit_all(*value, [&](const Expr& expr) {
        const bool is_class =
            project_.is_known_type(expr.text) || !project_.members(std::string(expr.text)).empty();
        if (expr.kind == Expr::Kind::self || (expr.kind == Expr::Kind::name && !is_class) ||
            (expr.kind == Expr::Kind::create && !project_.is_known_type(expr.type)))
            stands_alone = false;
    });
    return stands_alone ? fmt::format("{}", fmt::join(split(value->node->text, '\n'), " ")) : "";
}

std::string InputBuilder::starting_number(const std::string& owner, const std::string& field) const {
    const Expr* value = starting_value(owner, field);
    const auto digits = value && value->kind == Expr::Kind::number
                            ? groups_of(R"(^(\d+(\.\d+)?)\.?[fFdD]?$)", value->text)
                            : Words();
    return digits.empty() ? "" : digits[0];
}

void InputBuilder::add_field(Input& record, const std::string& name, const std::string& type,
                             const Seen& seen, int depth) {
    Seen field = seen.field(name);
    const bool is_coordinate = !other_axis(name).empty() && !seen.field(other_axis(name)).uses.empty();
    field.is_read = is_coordinate || (field.uses.empty() && seen.is_read);
    Input part = build(name, fmt::format("{}.{}", record.path, name), type, field, depth + 1);
    if (is_coordinate && field.uses.empty())
        part.is_getter = seen.field(other_axis(name)).any(&Use::is_getter);
    part.own_value = starting_number(record.class_name, name);
    const bool is_set = part.form != Input::Form::blank || part.is_tag;
    if (!is_set && !field.uses.empty()) {
        record.hides_state = true;
        if (std::ranges::any_of(field.uses, &Use::has_parts))
            part.constant = starting_object(record.class_name, name);
        // As in `ball.velocity.x = 0`.
        if (part.constant.empty() && !field.field_names().empty() && !language_.has("typed"))
            part.constant = language_.text("blank_value");
    }
    if (is_set || !part.constant.empty()) record.parts.push_back(std::move(part));
}

std::string InputBuilder::forgotten_field(const std::vector<std::string>& names) const {
    Uses roots = usage_.parameters;
    if (usage_.self) roots.push_back(usage_.self);
    for (const Use* root : roots) {
        std::vector<std::string> more = Seen{{root}}.field_names();
        if (names.size() < 3 || more.size() != names.size() + 1) continue;
        std::erase_if(more, [&](const std::string& name) { return std::ranges::count(names, name) > 0; });
        if (more.size() != 1) continue;
        const Meaning meaning = read_name(more[0], names).meaning;
        if (meaning >= Meaning::x && meaning <= Meaning::bottom && meaning != Meaning::z) return more[0];
    }
    return {};
}

void InputBuilder::add_used_fields(Input& record, const Seen& seen, int depth) {
    std::vector<std::string> names = seen.field_names();
    names.push_back(forgotten_field(names));
    // With a z, the shapes may lie on the ground.
    const bool is_on_ground = !language_.has("typed") && std::ranges::count(names, "z") > 0;
    for (const std::string& name : is_on_ground ? Words() : names) names.push_back(other_axis(name));
    // What has a width has a height, unless its class shows otherwise. `y + w` is a common slip.
    for (const std::string& name : std::vector(names)) {
        const std::string other = other_extent(name);
        const bool has_it = first_value_of(project_, record.class_name, other) ||
                            !first_value_of(project_, record.class_name, name);
        const bool has_length = name == "width" && std::ranges::count(names, "length") > 0;
        if (!language_.has("typed") && has_it && !has_length) names.push_back(other);
    }
    for (const std::string& path : options_.bound) {
        const bool is_inside = path.starts_with(record.path + ".") && !language_.has("typed");
        const auto rest = names_in(is_inside ? std::string_view(path).substr(record.path.size()) : "");
        if (rest.size() == 1) names.emplace_back(rest[0]);
    }
    for (const std::string& name : names) {
        if (!name.empty() && std::ranges::count(record.parts, name, &Input::name) == 0)
            add_field(record, name, "", seen, depth);
    }
}

void InputBuilder::fill_class(Input& input, const TypeText& type, Seen seen, int depth) {
    input.form = Input::Form::record;
    const Declaration* declared = project_.type_named(type.name);
    const bool is_class = declared || !project_.members(type.name).empty();
    if (is_class || language_.has("typed")) input.class_name = type.name;
    if (declared && declared->node->is("interface_declaration type_alias_declaration") &&
        !language_.has("typed")) {
        input.class_name.clear();
    }
    input.is_engines = declared && declared->unit->origin == Unit::Origin::stand_in;
    if (options_.through_constructors && is_class && !input.is_engines &&
        fill_by_constructor(input, seen, depth))
        return;
    // Operators and calls that are not followed may read any field of a value that is handed on whole.
    const bool is_vector =
        !project_.members(type.name, "x").empty() || !project_.members(type.name, "X").empty();
    const bool is_taken_whole = seen.uses.empty() || seen.field_names().empty() ||
                                std::ranges::count(seen.uses, Use::First::read, &Use::first) > 0;
    seen.is_read =
        ((input.is_engines && is_taken_whole) ||
         (is_vector && project_.members(type.name, "w").empty() && count_fields(type.name) <= 3)) &&
        !input.is_unread;
    for (const Declaration* field : project_.members(type.name)) {
        if (field->kind != Declaration::Kind::variable || field->is_static) continue;
        const bool is_used = !seen.field(field->name).uses.empty();
        const bool may_matter = is_geometric_name(field->name) || is_vector_name(field->name) ||
                                field->is_implicit || input.is_engines || !other_axis(field->name).empty();
        const bool is_constant = field->is_constant || is_found("^[A-Z][A-Z_0-9]{2,}$", field->name);
        // `final Vector2 head = new Vector2()` is still the object's own to change.
        const bool is_empty_object = field->body.kind == Expr::Kind::create && field->body.parts.empty();
        const bool is_fixed = field->has_body && is_constant && !is_empty_object &&
                              (field->body.kind == Expr::Kind::number || !is_geometric_name(field->name));
        const std::string field_type = with_arguments(field->type, declared, type);
        // A field of a union may be another name for one that is set.
        const bool may_be_alias =
            field->parent && field->parent->node->is("field_declaration") && other_axis(field->name).empty();
        const bool is_wanted = is_used ||
                               options_.bound.contains(fmt::format("{}.{}", input.path, field->name)) ||
                               (may_matter && !may_be_alias && is_plain_data(project_, field_type));
        if (is_wanted && !is_fixed && std::ranges::count(input.parts, field->name, &Input::name) == 0) {
            add_field(input, field->name, field_type, seen, depth);
        }
    }
    if (const EngineType* base = project_.engine_base(type.name)) {
        for (const auto& [field_type, field] : base->parameters) {
            if (project_.members(type.name, field).empty()) add_field(input, field, field_type, seen, depth);
        }
    }
    bool is_made = false;
    for (const std::string& owner : project_.lineage(type.name)) {
        const auto made = usage_.undeclared.find(owner);
        if (made == usage_.undeclared.end() || (owner != type.name && !project_.type_named(owner))) continue;
        input.unknown_methods.insert(made->second->methods.begin(), made->second->methods.end());
        add_used_fields(input, {{made->second}}, depth);
        is_made = true;
    }
    if (!is_made && !language_.has("typed")) {
        if (input.in_arithmetic && seen.field_names().empty()) add_constructed_fields(input, depth);
        add_used_fields(input, seen, depth);
        std::erase_if(input.parts, [&](const Input& part) {
            const Declarations fixed = project_.members(type.name, part.name);
            // The code may read it only of another class.
            const bool is_foreign = fixed.empty() && seen.any(&Use::is_narrowed) &&
                                    !first_value_of(project_, type.name, part.name);
            return is_foreign || (!fixed.empty() && fixed[0]->is_static);
        });
        add_forgotten_size(input, depth);
    }
    use_plain_constructor(input, depth);
}

std::ptrdiff_t InputBuilder::count_fields(const std::string& owner) const {
    return std::ranges::count_if(project_.members(owner), [](const Declaration* member) {
        return member->kind == Declaration::Kind::variable && !member->is_static;
    });
}

void InputBuilder::add_forgotten_size(Input& input, int depth) {
    if (std::ranges::any_of(input.parts,
                            [](const Input& part) { return is_size_name(part.name) && part.name != "s"; }))
        return;
    for (const char* name : {"r", "radius", "size", "w", "h", "width", "height"}) {
        const Expr* value = first_value_of(project_, input.class_name, name);
        const bool is_read_of_own = usage_.self && usage_.self->type == input.class_name &&
                                    usage_.self->fields.contains(name) &&
                                    !usage_.self->fields.find(name)->second->has_parts();
        const bool is_plain = value && (value->kind == Expr::Kind::number || value->kind == Expr::Kind::name);
        const Declarations declared = project_.members(input.class_name, name);
        if ((is_plain || is_read_of_own) && (declared.empty() || !declared[0]->is_static) &&
            (name != std::string_view("r") || !first_value_of(project_, input.class_name, "g")))
            add_field(input, name, "", {}, depth);
    }
}

void InputBuilder::add_constructed_fields(Input& input, int depth) {
    for (const char* axis : {"x", "y"}) {
        if (first_value_of(project_, input.class_name, axis))
            add_field(input, axis, "", {.is_read = true}, depth);
    }
}

std::string InputBuilder::with_arguments(const std::string& type, const Declaration* generic,
                                         const TypeText& use) const {
    std::vector<Rewrite> rewrites;
    for (std::size_t i = 0; generic && i < generic->type_parameters.size(); ++i) {
        if (names_in(generic->type_parameters[i]).size() != 1 ||
            usage_.is_made_vector(generic->type_parameters[i]))
            continue;
        const bool is_given = i < use.parts.size() && project_.number(use.parts[i]);
        rewrites.push_back({fmt::format("\\b{}\\b", names_in(generic->type_parameters[i])[0]),
                            is_given ? use.parts[i] : std::string(language_.text("real"))});
    }
    return rewritten(type, rewrites);
}

void InputBuilder::use_plain_constructor(Input& input, int depth) {
    for (const Declaration* constructor : project_.constructors(input.class_name)) {
        const ConstructorFields fields = fields_set_by(*constructor);
        const auto is_set = [&](const Input& part) {
            return part.is_unread || std::ranges::count(fields.names, part.name) > 0;
        };
        if (!fields.is_plain || input.parts.empty() || !std::ranges::all_of(input.parts, is_set)) continue;
        std::vector<Input> arguments;
        for (std::size_t i = 0; i < fields.names.size(); ++i) {
            const Parameter& parameter = constructor->parameters[i];
            const auto part = std::ranges::find(input.parts, fields.names[i], &Input::name);
            if (part != input.parts.end() &&
                (!language_.has("typed") ||
                 project_.held(part->type).name == project_.held(parameter.type).name)) {
                arguments.push_back(*part);
            } else if (part == input.parts.end() &&
                       (!language_.has("typed") || project_.number(parameter.type))) {
                arguments.push_back(build(parameter.name, fmt::format("{}.{}", input.path, parameter.name),
                                          parameter.type, {}, depth + 1));
            }
        }
        if (arguments.size() != fields.names.size() || arguments.empty()) continue;
        input.parts = std::move(arguments);
        input.constructor = constructor;
        return;
    }
}

bool InputBuilder::fill_by_constructor(Input& input, const Seen& seen, int depth) {
    Declarations all = project_.constructors(input.class_name);
    if (all.empty()) all = project_.factories(input.class_name);
    std::erase_if(all, [](const Declaration* one) { return !one->has_body || one->parameters.empty(); });
    if (all.empty()) return false;
    input.constructor =
        std::ranges::max(all, {}, [](const Declaration* one) { return one->parameters.size(); });
    const ConstructorFields fields = fields_set_by(*input.constructor);
    // It may leave some fields for a later call to set.
    input.hides_state = true;
    const std::unique_ptr<Usage> own = usage_of(project_, *input.constructor);
    for (std::size_t i = 0; i < fields.names.size(); ++i) {
        const Parameter& parameter = input.constructor->parameters[i];
        // A list may be copied, or added to, on its way to the field of its name.
        const bool is_copied = fields.names[i].empty() && seen.field(parameter.name).has_element();
        Seen argument = seen.field(is_copied ? parameter.name : fields.names[i]);
        argument.uses.push_back(own->parameters[i]);
        // A property's setter is not followed, and nor is a position that is put in an object of its own.
        argument.is_read = (fields.names[i].empty() && !other_axis(parameter.name).empty()) ||
                           std::ranges::any_of(project_.members(input.class_name, fields.names[i]),
                                               &Declaration::is_property);
        input.parts.push_back(build(parameter.name, fmt::format("{}.{}", input.path, parameter.name),
                                    parameter.type, argument, depth + 1));
        input.parts.back().has_default = parameter.optional;
    }
    return true;
}

bool InputBuilder::fill_variant(Input& input, int depth) {
    const auto pair = project_.asked_pair;
    const auto variant =
        pair ? variant_for(project_, input.type, variants_ == 0 ? pair->a : pair->b) : std::nullopt;
    if (!variant) return false;
    ++variants_;
    input.form = Input::Form::record;
    input.class_name = variant->path;
    input.is_variant = true;
    input.is_unread = false;
    for (const Variant::Field& field : variant->fields) {
        input.parts.push_back(build(field.name, fmt::format("{}.{}", input.path, field.name), field.type,
                                    {.is_read = true}, depth + 1));
        input.parts.back().hint = field.hint;
    }
    return true;
}

void InputBuilder::fill_engine_type(Input& input, const EngineType& engine, const Seen& seen, int depth) {
    // Games often keep a position in a rect, and its size in constants.
    const auto takes_position = [](const Use* use) {
        return !use->engine_members.empty() &&
               std::ranges::all_of(use->engine_members, [](const std::string& name) {
                   return is_among(name, "x y X Y left top position");
               });
    };
    const bool is_position = !seen.uses.empty() && std::ranges::all_of(seen.uses, takes_position);
    input.form = Input::Form::record;
    input.engine_type = &engine;
    input.class_name = engine.name;
    input.is_engines = !engine.has_open_anchor;
    const auto pair = project_.asked_pair;
    for (const auto& [type, name] : engine.parameters) {
        if (name == "degrees" && !(pair && (pair->a == Operand::obb || pair->b == Operand::obb))) continue;
        input.parts.push_back(build(name, fmt::format("{}.{}", input.path, name), type,
                                    {.is_read = !input.is_unread && !(is_position && is_size_name(name))},
                                    depth + 1));
    }
}

}  // namespace graze::usercode
