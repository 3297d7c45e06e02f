#include "code/binding/inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "base/text.hpp"
#include "code/binding/input_builder.hpp"
#include "code/binding/naming.hpp"
#include "code/binding/tags.hpp"
#include "code/binding/tiles.hpp"

namespace graze::usercode {
namespace {

using InputForm = Input::Form;

constexpr int max_input_depth = 6;
constexpr std::size_t max_input_parts = 2000;
/// A script has no other way to say that these are whole numbers.
constexpr std::string_view cell_names = "col column row cols columns rows";

template <class Inputs, class Visit>
void visit_numbers(Inputs& inputs, const Visit& visit) {
    for (auto& input : inputs) {
        if (input.form == InputForm::number) visit(input);
        visit_numbers(input.parts, visit);
    }
}

bool is_fed_global(const Input& global, const Project& project, const Declaration& function,
                   const InputOptions& options) {
    bool is_read = false;
    bool holds_solids = false;
    visit_inputs_in({global}, [&](const Input& part) {
        is_read = is_read || (part.form == InputForm::number && !part.is_unread);
        holds_solids = holds_solids || part.form == InputForm::tiles || part.form == InputForm::list;
    });
    const Declarations declared = project.named(global.name);
    const Declarations members = project.members(function.owner, global.name);
    const bool is_typed = project.language().has("typed");
    const bool responds = options.query != QueryKind::overlap;
    if (!is_read) return false;
    if (responds && holds_solids) return true;
    if (declared.empty()) return members.empty() || project.language().has("prototypes");
    if (is_typed && declared[0]->is_constant) return false;
    if (options.bound.contains(global.name) || (!declared[0]->has_body && !is_typed)) return true;
    if (responds && has_any(words_of(global.name), "gravity")) return true;
    // The settings of a response, such as its skin and the size of its tiles, are part of it.
    const bool is_setting = responds && global.form == InputForm::number &&
                            (is_tile_size(global.name) || is_grid_length(global.name) ||
                             read_name(global.name, {}).meaning == Meaning::neutral);
    // Another margin than the code's own would excuse it.
    const bool is_margin =
        global.form == InputForm::number && declared[0]->has_body && is_margin_name(global.name);
    return options.with_declared_globals && !is_setting && !(is_margin && !responds);
}

/// A script's third object, such as a box to clip by, which the code first tests for.
bool ends_in_optional_object(const CallInputs& inputs, const Project& project, const Declaration& function) {
    const auto is_object = [](const Input& root) { return !root.parts.empty(); };
    if (project.language().has("typed") || inputs.parameter_count == 0 || !is_object(inputs.roots.back()) ||
        std::ranges::count_if(inputs.roots, is_object) != 3 || inputs.roots.size() != 3)
        return false;
    const Input& last = inputs.roots.back();
    // Two bare points are one shape at most.
    bool has_size = false;
    visit_inputs_in({inputs.roots[0], inputs.roots[1]},
                    [&](const Input& part) { has_size = has_size || is_size_name(part.name); });
    const bool may_be_left_out = has_size && (last.has_default || project.language().has("one_number_type"));
    return may_be_left_out && is_found(R"(^\w+$)", last.name) &&
           is_found(
               fmt::format(
                   R"(\bif *\(? *(typeof {0}\b|{0} *(\)|then|:|&&|and |is not None|[!~]==? *(undefined|null|nil))))",
                   last.name),
               function.node->text);
}

/// Rust's `Option` of a number that is no part of a shape, such as a greatest distance.
bool is_optional_setting(const Input& input) {
    const Meaning meaning = read_name(input.name, {}).meaning;
    return is_found("^&?Option<", input.type) && input.parts.empty() &&
           (meaning == Meaning::unknown || meaning == Meaning::neutral);
}

}  // namespace

Input InputBuilder::build(const std::string& name, const std::string& path, std::string type,
                          const Seen& seen, int depth) {
    if (project_.held(type).form == TypeText::Form::unknown || seen.any(&Use::is_narrowed))
        type = seen.first_of(&Use::type);
    if (seen.any(&Use::is_collector) && depth == 0) return empty_list(name, path, type);
    const bool says_array = language_.finds("array_type", type);
    if (says_array) type.clear();
    Input input{.name = name, .hint = name, .path = path, .type = type};
    const auto is_read = [](const Use* use) {
        return use->is_read() || (use->in_equality && use->first != Use::First::written) || use->is_callback;
    };
    const bool reads = std::ranges::any_of(seen.uses, is_read);
    // A script's own object may hold the scratch space that it writes to.
    const bool is_own = !language_.has("typed") && std::ranges::count(seen.uses, usage_.self) > 0;
    input.is_named = !language_.has("typed") && depth > 0 && !seen.first_of(&Use::alias).empty();
    const bool is_output =
        !reads && !is_own && !input.is_named && std::ranges::any_of(seen.uses, &Use::is_written);
    if (is_output || depth > max_input_depth || ++built_ > max_input_parts) return input;
    input.is_unread = (!reads && !seen.is_read) || seen.any(&Use::is_scratch);
    input.is_named = input.is_named || seen.any(&Use::is_scratch);
    input.is_getter = seen.any(&Use::is_getter);
    input.is_unpacked = seen.any(&Use::is_unpacked);
    input.is_array =
        says_array ||
        (uses_arrays_ && (seen.any(&Use::in_arithmetic) || seen.any(&Use::has_two_indices) ||
                          !seen.field("shape").uses.empty() || seen.item({}).any(&Use::in_arithmetic)));
    input.is_narrowed = seen.any(&Use::is_narrowed);
    input.is_keyed = seen.any(&Use::is_keyed);
    input.hides_state = seen.any(&Use::is_type_tested);
    input.in_arithmetic = seen.any(&Use::in_arithmetic);
    input.in_sum = seen.any(&Use::in_sum);
    input.in_difference = seen.any(&Use::in_difference);
    input.is_angle = seen.any(&Use::is_angle);
    input.in_equality = seen.any(&Use::in_equality);
    for (const Use* use : seen.uses) input.unknown_methods.insert(use->methods.begin(), use->methods.end());
    const auto build_cell = [&](const std::string& cell_path, const std::string& cell_type,
                                const Seen& cell) {
        return build("", cell_path, cell_type, cell, depth + 1);
    };
    if (options_.query != QueryKind::move || !fill_tiles(input, seen, project_, usage_, build_cell))
        fill(input, seen, depth);
    // A vector that is added whole has each of its numbers added.
    if (input.parts.size() <= 3 && input.form != InputForm::list) {
        for (Input& part : input.parts) {
            part.in_sum = part.in_sum || input.in_sum;
            part.in_difference = part.in_difference || input.in_difference;
        }
    }
    input.is_tag = is_tag_name(name) && !seen.uses.empty() && !input.in_arithmetic && input.parts.empty() &&
                   (input.form == InputForm::number || project_.held(type).name == "enum");
    if (options_.query == QueryKind::move && !language_.has("typed")) add_solid_tests(input, project_);
    return input;
}

Input InputBuilder::empty_list(const std::string& name, const std::string& path, const std::string& type) {
    Input list{.form = InputForm::list, .name = name, .path = path, .type = type, .is_unread = true};
    const TypeText held = project_.held(type);
    list.parts.push_back(build("", path + "[i]", held.parts.empty() ? "" : held.parts[0], {}, 1));
    return list;
}

void InputBuilder::fill(Input& input, const Seen& seen, int depth) {
    const TypeText type = project_.held(input.type);
    const TypeText outer = project_.resolved(input.type);
    const bool is_indexed = seen.has_element() || seen.item_count() > 0;
    const bool is_array = outer.name == "pointer" && is_indexed && language_.has("headers");
    if (type.form == TypeText::Form::list && !(is_array && type.name == "array"))
        return fill_list(input, type.parts[0], type.length, seen, depth);
    if (type.form == TypeText::Form::tuple) return fill_tuple(input, type.parts, seen, depth);
    if (is_array) return fill_list(input, outer.parts[0], "", seen, depth);
    if (type.name == "enum" && !seen.uses.empty() && (fill_variant(input, depth) || fill_choice(input)))
        return;
    if (const auto format = project_.number(input.type)) {
        input.form = InputForm::number;
        input.format = *format;
        if (!language_.has("typed") && is_among(input.name, cell_names))
            input.format.kind = NumberFormat::Kind::whole;
        const bool is_only_tested =
            input.is_unread && depth > 0 && !input.name.empty() && language_.has("headers") &&
            read_name(input.name, {}).meaning == Meaning::unknown && !is_vector_name(input.name);
        input.is_switch = format->kind == NumberFormat::Kind::whole && !seen.uses.empty() &&
                          !input.in_arithmetic && (flag_value(input.name) || is_only_tested);
        if (input.is_switch || (!seen.uses.empty() && format->kind == NumberFormat::Kind::flag))
            input.is_unread = false;
    } else if (const EngineType* engine = project_.engine_type(type)) {
        fill_engine_type(input, *engine, seen, depth);
    } else if (type.form == TypeText::Form::record) {
        input.form = InputForm::record;
        for (std::size_t i = 0; i < type.parts.size(); ++i)
            add_field(input, type.labels[i], type.parts[i], seen, depth);
    } else if (project_.type_named(type.name) || !project_.members(type.name).empty() ||
               usage_.undeclared.contains(type.name)) {
        fill_class(input, type, seen, depth);
    } else if (!language_.has("typed")) {
        fill_untyped(input, seen, depth);
    } else if (type.name != "enum" && type.form == TypeText::Form::named && input.in_arithmetic) {
        // An alias that the snippet does not declare, or a template's parameter.
        input.form = InputForm::number;
        input.format = *project_.number(language_.text("real"));
    }
}

bool InputBuilder::fill_choice(Input& input) const {
    if (language_.text("either").empty() || is_in_list(input.path)) return false;
    // In C an enumerator may stand for a size.
    const bool is_amount = language_.has("headers") && input.in_sum && is_size_name(input.name);
    if (!is_amount) input.choices = choices_of(project_, usage_, input.type);
    if (!is_amount && input.choices.empty()) return false;
    input.form = InputForm::number;
    input.format = {NumberFormat::Kind::whole, 32};
    input.is_switch = !is_amount;
    input.is_unread = false;
    return true;
}

void InputBuilder::fill_tuple(Input& input, const std::vector<std::string>& types, const Seen& seen,
                              int depth) {
    input.form = InputForm::tuple;
    const std::size_t base = language_.has("counts_from_one") ? 1 : 0;
    for (std::size_t i = 0; i < types.size(); ++i) {
        Seen item = seen.item(i);
        // A point that the code only passes on has the form of its neighbours.
        if (types[i].empty() && std::ranges::any_of(seen.item({}).uses, &Use::has_parts) &&
            std::ranges::none_of(item.uses,
                                 [](const Use* use) { return use->has_parts() || use->in_arithmetic; })) {
            item = seen.item({});
        }
        input.parts.push_back(
            build("", fmt::format("{}[{}]", input.path, i + base), types[i], item, depth + 1));
        input.parts.back().hint = seen.item(i).first_of(&Use::alias);
    }
}

std::size_t InputBuilder::numbers_in_shape(const Input& list, const Seen& seen) const {
    const auto pair = project_.asked_pair;
    if (!pair || std::max(pair->a, pair->b) > Operand::segment || options_.query != QueryKind::overlap ||
        is_points_name(list.name))
        return 0;
    const auto operand = seen.uses.empty() ? std::nullopt : operand_of(project_, usage_, *seen.uses[0]);
    return !operand || operand == Operand::point ? 2 : operand == Operand::circle ? 3 : 4;
}

void InputBuilder::fill_list(Input& input, const std::string& element_type, const std::string& length,
                             const Seen& seen, int depth) {
    const bool is_short = length.size() == 1 && length[0] >= '2' && length[0] <= '4';
    const std::size_t fixed = is_short             ? static_cast<std::size_t>(length[0] - '0')
                              : seen.has_element() ? 0
                                                   : seen.item_count();
    if (fixed >= 2) return fill_tuple(input, std::vector(fixed, element_type), seen, depth);
    input.form = InputForm::list;
    const Seen any = seen.item({});
    const bool is_axis = is_found("^[xyXY]|[xyXY]s?$|_[xy]_", input.name) &&
                         !is_found("(ly|ay|ex|ry|dy|[xX][yY]s?)$", input.name);
    Input element = build(is_axis || (any.any(&Use::in_arithmetic) && !input.is_array) ? "" : "point",
                          input.path + "[i]", element_type, any, depth + 1);
    if (element.form == InputForm::number && element_type.empty() && !is_axis &&
        language_.has("engine_types_first")) {
        element = build("", input.path + "[i]", std::string(language_.text("point_type")), any, depth + 1);
    }
    // Vector code that suits any number of dimensions loops over a position's coordinates.
    const bool is_position = has_any(words_of(input.name), "pos position center centre size min max") ||
                             (depth > 0 && input.name == "p");
    if (element.form == InputForm::number && is_position)
        return fill_tuple(input, std::vector(2, element_type), seen, depth);
    if (const std::size_t count = numbers_in_shape(input, seen);
        element.form == InputForm::number && !is_axis && count > 0)
        return fill_tuple(input, std::vector(count, element_type), seen, depth);
    if (element.form == InputForm::number && !is_axis) {
        element.path = input.path + "[2i]";
        element.hint = "x";
        input.parts.push_back(element);
        element.path = input.path + "[2i+1]";
        element.hint = "y";
    }
    if (element.form == InputForm::blank) input.form = InputForm::blank;
    input.parts.push_back(std::move(element));
}

void InputBuilder::fill_untyped(Input& input, const Seen& seen, int depth) {
    const std::vector<std::string> names = seen.field_names();
    const bool only_counted = std::ranges::all_of(names, [&](const std::string& name) {
        return is_list_member(name) || (input.is_array && name == "shape");
    });
    const bool is_passed_on = only_counted && seen.item_count() == 0 && !input.is_unread &&
                              is_points_name(input.name) && input.unknown_methods.empty() &&
                              !language_.text("point_type").empty();
    if (seen.has_element() || is_passed_on) return fill_list(input, "", "", seen, depth);
    if (seen.item_count() > 0 && only_counted) {
        return fill_tuple(input, std::vector<std::string>(std::max<std::size_t>(seen.item_count(), 2)), seen,
                          depth);
    }
    // In `hits(x, y)`, x may also be a whole point.
    const bool is_coordinate = input.name == "x" && input.in_arithmetic;
    if ((!names.empty() || !input.unknown_methods.empty()) && !is_coordinate) {
        input.form = InputForm::record;
        return add_used_fields(input, seen, depth);
    }
    const std::string_view point_type = language_.text("point_type");
    const bool may_be_point = !input.in_arithmetic || input.is_array || language_.has("engine_types_first");
    const std::string name = input.name.empty() && input.is_array ? seen.first_of(&Use::alias) : input.name;
    if (may_be_point && !input.is_unread && is_vector_name(name) && !point_type.empty()) {
        input.type = point_type;
        return fill(input, {.is_read = true}, depth);
    }
    input.form = InputForm::number;
    if (is_among(input.name, cell_names)) input.format.kind = NumberFormat::Kind::whole;
    const bool is_only_tested = depth > 0 && !input.name.empty() &&
                                (input.is_unread || seen.any(&Use::is_condition)) && !input.in_equality &&
                                read_name(input.name, {}).meaning == Meaning::unknown &&
                                !is_geometric_name(input.name) && !is_vector_name(input.name);
    if (!input.in_arithmetic && !seen.uses.empty() &&
        (flag_value(input.name) || is_only_tested ||
         (depth == 0 && input.is_unread && seen.any(&Use::is_condition)))) {
        input.format = {NumberFormat::Kind::flag, 1};
        input.is_unread = false;
    }
}

std::vector<const Input*> CallInputs::leaves() const {
    std::vector<const Input*> all;
    visit_numbers(roots, [&](const Input& leaf) { all.push_back(&leaf); });
    return all;
}

void CallInputs::number_leaves() {
    std::size_t next = 0;
    visit_numbers(roots, [&](Input& leaf) { leaf.leaf = next++; });
}

CallInputs inputs_of(const Project& project, const Declaration& function, const Usage& usage,
                     const InputOptions& options) {
    InputBuilder builder(project, usage, options);
    CallInputs inputs{.has_self = usage.self != nullptr, .parameter_count = function.parameters.size()};
    if (usage.self) {
        const std::string name =
            function.receiver.empty() ? std::string(project.language().text("self")) : function.receiver;
        inputs.roots.push_back(builder.build(name, name, function.owner, {{usage.self}}, 0));
        Input& self = inputs.roots.back();
        if (self.form != InputForm::record && !project.language().has("typed"))
            self = {.form = InputForm::record, .name = name, .path = name, .type = function.owner};
        if (self.form == InputForm::blank) self.form = InputForm::record;
        if (self.form == InputForm::record && !self.engine_type && !self.is_variant)
            self.class_name = project.held(usage.self->is_narrowed ? usage.self->type : function.owner).name;
    }
    for (std::size_t i = 0; i < function.parameters.size(); ++i) {
        const Parameter& parameter = function.parameters[i];
        const std::string name = parameter.name.empty() ? fmt::format("argument{}", i + 1) : parameter.name;
        Input input = builder.build(name, name, usage.parameters[i]->type, {{usage.parameters[i]}}, 0);
        if (parameter.mode == "out") input = {.name = name, .path = name, .type = parameter.type};
        if (is_optional_setting(input))
            input = {.name = name,
                     .path = name,
                     .constant = parameter.type.starts_with('&') ? "&None" : "None",
                     .is_literal = true};
        input.has_default = parameter.optional || usage.parameters[i]->has_fallback;
        inputs.roots.push_back(std::move(input));
    }
    if (options.query == QueryKind::overlap && ends_in_optional_object(inputs, project, function)) {
        inputs.roots.pop_back();
        --inputs.parameter_count;
    }
    if (!project.language().text("set_global").empty()) {
        for (const auto& [name, use] : usage.globals) {
            Input input = builder.build(name, name, use->type, {{use}}, 0);
            const Declaration* member = use->static_member;
            const bool is_state = member && !member->is_constant && project.language().has("typed") &&
                                  options.with_declared_globals && options.query == QueryKind::overlap &&
                                  !input.is_unread && !has_any(words_of(member->name), "zero one identity");
            const bool is_foreign = member && project.members(function.owner, name).empty();
            if (is_state || (!is_foreign && is_fed_global(input, project, function, options)))
                inputs.roots.push_back(std::move(input));
        }
    }
    if (options.query == QueryKind::move && !project.language().has("typed")) {
        for (const std::string& name : usage.unknown_calls) {
            if (is_solid_test(name)) inputs.roots.push_back(solid_test(name, name, project));
        }
    }
    inputs.number_leaves();
    return inputs;
}

}  // namespace graze::usercode
