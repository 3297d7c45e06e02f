#include "code/runner/call_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>
#include <utility>

#include "code/binding/enumerations.hpp"
#include "code/binding/tiles.hpp"
#include "code/runner/spelling.hpp"
#include "numeric/number_text.hpp"

namespace graze::usercode {
namespace {

std::string with_commas(const std::vector<std::string>& items) {
    return fmt::format("{}", fmt::join(items, ", "));
}

class CallWriter {
public:
    CallWriter(CodeWriter& writer, const CallPlan& plan, const Slice* slice,
               const std::vector<double>* numbers)
        : writer_(writer),
          plan_(plan),
          project_(plan.project),
          language_(project_.language()),
          layout_(plan.inputs),
          spelling_(writer, plan, slice != nullptr),
          slice_(slice),
          numbers_(numbers) {
        for (const Declaration* scope = plan.function->parent; scope; scope = scope->parent)
            use_namespace(*scope);
        for (const auto& unit : project_.units()) {
            if (unit->origin == Unit::Origin::stand_in) continue;
            for (const Declaration& one : unit->declarations) {
                if (slice && slice->has(&one)) use_namespace(one);
            }
        }
    }

    WrittenCall call() {
        const CallInputs& inputs = plan_.inputs;
        const Declaration& function = *plan_.function;
        WrittenCall written;
        std::vector<std::string> arguments;
        for (std::size_t i = 0; i < inputs.roots.size(); ++i) {
            const Input& root = inputs.roots[i];
            const std::size_t position = i - (inputs.has_self ? 1 : 0);
            std::string& name = written.variables.emplace_back();
            if (inputs.has_self && i == 0) {
                name = is_this_script(root) ? fill_in("self", root) : variable(root, "subject");
            } else if (position >= inputs.parameter_count) {
                set_global(root);
                name = root.name;
            } else if (root.is_literal) {
                arguments.push_back(root.constant);
            } else if (root.form == Input::Form::tiles && root.grid.kind == GridForm::Kind::callback) {
                // Some languages work out a closure's types only from the call that it is written in.
                arguments.push_back(expression(root));
            } else {
                name = variable(root, root.name);
                const std::string& mode = function.parameters[position].mode;
                arguments.push_back((mode.empty() || mode == "in" ? "" : mode + " ") +
                                    (name.empty() ? form("null") : held(root, name)));
                if (function.parameters[position].is_keyword_only)
                    arguments.back().insert(0, root.name + '=');
            }
        }
        const bool has_owner = !function.owner.empty() && !language_.has("file_is_class");
        const bool takes_this = !function.parameters.empty() && function.parameters[0].name == "this";
        written.call = form(inputs.has_self ? "call_method"
                            : takes_this    ? "call_with_this"
                            : has_owner     ? "call_static"
                                            : "call",
                            {{"self", inputs.has_self ? written.variables[0] : ""},
                             {"owner", spelling_.written_name(function.owner)},
                             {"name", spelling_.outside_name(function.owner, function.name)},
                             {"arguments", with_commas(arguments)}});
        return written;
    }

private:
    [[nodiscard]] bool has_form(const std::string& key) const { return writer_.has_form(key); }
    [[nodiscard]] std::string form(const std::string& key, Fillings fillings = {}) const {
        return writer_.form(key, fillings);
    }
    void statement(const std::string& key, Fillings fillings) { writer_.statement(key, fillings); }

    void set_global(const Input& global) {
        if (language_.finds("device", global.name))
            return statement("set_mouse", {{"value", expression(global)}});
        if (has_form("assign_field") && project_.is_module(global.name)) {
            for (const Input& part : global.parts)
                statement("assign_field", {{"target", spelling_.written_name(global.name)},
                                           {"name", part.name},
                                           {"value", expression(part)}});
            return;
        }
        if (language_.has("headers") && project_.resolved(global.type).name == "array")
            return assign(global.name, global);
        // In C++ the adapter is outside the class.
        const bool is_own =
            language_.has("headers") && !project_.members(plan_.function->owner, global.name).empty();
        statement("set_global", {{"name", is_own ? plan_.function->owner + "::" + global.name : global.name},
                                 {"value", expression(global)}});
    }

    void use_namespace(const Declaration& scope) {
        if (scope.kind != Declaration::Kind::scope || scope.name.empty() || !has_form("use_namespace"))
            return;
        if (scope.parent) use_namespace(*scope.parent);
        const std::string line = form("use_namespace", {{"name", scope.name}});
        if (std::ranges::count(writer_.lines, line) == 0) writer_.lines.push_back(line);
    }

    [[nodiscard]] std::string type_of(const Input& input) const { return spelling_.type_of(input); }

    [[nodiscard]] bool is_this_script(const Input& input) const {
        return language_.has("file_is_class") && input.class_name == wrapper_class;
    }

    /// `value` as the pointer or the option that its type asks for.
    [[nodiscard]] std::string held(const Input& input, std::string value) const {
        std::vector<std::string> holders;
        TypeText type = project_.resolved(input.type);
        for (; type.form == TypeText::Form::holder && holders.size() < 4;
             type = project_.resolved(type.parts[0]))
            holders.push_back(type.name);
        if (input.form == Input::Form::tiles && language_.has("headers") && !holders.empty() &&
            (type.form != TypeText::Form::list || type.name == "array"))
            return value;
        const bool is_listed = input.form == Input::Form::list || input.form == Input::Form::tuple;
        const bool is_c_array = language_.has("headers") && type.name == "array";
        if (is_listed &&
            (is_c_array || (type.form != TypeText::Form::list && type.form != TypeText::Form::tuple)))
            return value;
        if (type.name == "spread") holders.push_back(type.name);
        for (std::size_t i = holders.size(); i-- > 0;) {
            if (has_form("hold." + holders[i]))
                value = form("hold." + holders[i], {{"value", value}, {"type", type_of(input)}});
        }
        return value;
    }

    /// Empty for a pointer to something that cannot be made.
    std::string variable(const Input& input, const std::string& wanted) {
        if (input.form == Input::Form::blank && input.constant.empty() && language_.has("typed")) {
            const bool is_pointer =
                project_.resolved(input.type).name == "pointer" && language_.has("positional_fields");
            if (is_pointer && !project_.number(input.type) && !project_.is_known_type(input.type) &&
                !plan_.usage->undeclared.contains(project_.held(input.type).name))
                return {};
            std::string name = writer_.new_name(wanted);
            const bool is_class = project_.is_known_type(input.type) && has_form("blank_object");
            statement(is_class ? "blank_object" : "blank", {{"name", name}, {"type", type_of(input)}});
            return name;
        }
        std::string value = bare(input, wanted);
        if (writer_.is_name(value)) return value;
        std::string name = writer_.new_name(wanted);
        statement("variable", {{"name", name}, {"type", type_of(input)}, {"value", value}});
        return name;
    }

    std::string expression(const Input& input) {
        if (!input.constant.empty()) return input.constant;
        const bool needs_address =
            project_.resolved(input.type).form == TypeText::Form::holder || input.form == Input::Form::blank;
        const std::string value =
            needs_address && language_.has("typed") ? variable(input, input.name) : bare(input, input.name);
        return value.empty() ? form("null") : held(input, value);
    }

    std::string bare(const Input& input, const std::string& name) {
        switch (input.form) {
            case Input::Form::number: return number(input);
            case Input::Form::record: return record(input, name);
            case Input::Form::tuple:
            case Input::Form::list:
                return input.is_array ? form("array", {{"value", sequence(input, name)}})
                                      : sequence(input, name);
            case Input::Form::tiles: return tiles(input, name);
            case Input::Form::blank: break;
        }
        return input.constant.empty() ? form("blank_value") : input.constant;
    }

    [[nodiscard]] std::string number(const Input& input) const {
        if (!input.choices.empty()) return choice(input);
        return input.is_character ? form("character", {{"value", plain_number(input)}}) : plain_number(input);
    }

    [[nodiscard]] std::string choice(const Input& input) const {
        const std::size_t place = layout_.places[input.leaf].index;
        std::string text = input.choices.back();
        for (std::size_t i = input.choices.size() - 1; i-- > 0;) {
            if (numbers_ && numbers_->at(place) == static_cast<double>(i)) return input.choices[i];
            if (numbers_) continue;
            text =
                form("either", {{"condition", fmt::format("{} == {}.0", slot_at(std::to_string(place)), i)},
                                {"value", input.choices[i]},
                                {"other", text}});
        }
        return text;
    }

    [[nodiscard]] std::string plain_number(const Input& input) const {
        const Layout::Place& place = layout_.places[input.leaf];
        const NumberFormat::Kind kind = input.format.kind;
        if (numbers_) {
            const double value =
                numbers_->at(place.index + (place.list ? point_ * layout_.block_size : 0)) + 0.0;
            if (kind == NumberFormat::Kind::flag) return form(value != 0 ? "true" : "false");
            if (kind == NumberFormat::Kind::whole) {
                return form(input.format.bits < 32 && has_form("narrow") ? "narrow" : "literal",
                            {{"value", fmt::format("{:.0f}", value)}, {"type", type_of(input)}});
            }
            std::string text = full_text(value);
            if (text.find_first_of(".e") == std::string::npos && !language_.has("one_number_type"))
                text += ".0";
            return form(input.format.bits == 32 && has_form("single") ? "single" : "literal",
                        {{"value", text}});
        }
        const std::string slot =
            slot_at(place.list ? fmt::format("{} + {} * i", place.index, layout_.block_size)
                               : std::to_string(place.index));
        return form(kind == NumberFormat::Kind::flag                         ? "flag"
                    : kind == NumberFormat::Kind::whole && has_form("whole") ? "whole"
                                                                             : "number",
                    {{"value", slot}, {"type", type_of(input)}});
    }

    [[nodiscard]] std::string slot_at(const std::string& index) const {
        return form("slot", {{"index", index}});
    }

    std::vector<std::string> expressions(const std::vector<Input>& inputs) {
        std::vector<std::string> all;
        all.reserve(inputs.size());
        for (const Input& input : inputs) all.push_back(expression(input));
        return all;
    }

    /// A C array of arrays, which can only be filled one number at a time. `length` is the place of a list's.
    std::string rows(const Input& input, const std::string& name, std::optional<std::size_t> length) {
        const TypeText row = project_.resolved(input.parts[0].type);
        const std::size_t count = !length    ? input.parts.size()
                                  : numbers_ ? static_cast<std::size_t>(numbers_->at(*length))
                                             : 0;
        const std::string size = count > 0 ? std::to_string(count) : slot_at(std::to_string(*length));
        statement("rows",
                  {{"name", name}, {"type", row.parts.at(0)}, {"count", size}, {"length", row.length}});
        for (std::size_t i = 0; i < count; ++i) {
            if (length) point_ = i;
            assign(fmt::format("{}[{}]", name, i), input.parts[length ? 0 : i]);
        }
        if (count == 0) {
            const std::string body = writer_.nested([&] { assign(name + "[i]", input.parts[0]); });
            statement("loop", {{"count", size}, {"body", body}});
        }
        return last_list_ = name;
    }

    std::string sequence(const Input& input, const std::string& wanted) {
        const TypeText type = project_.held(input.type);
        const bool is_typed = language_.has("typed");
        if (input.form == Input::Form::tuple && input.is_getter && input.is_unpacked &&
            language_.has("counts_from_one"))
            return with_commas(expressions(input.parts));
        if (input.form == Input::Form::tuple && (type.form == TypeText::Form::tuple || !is_typed)) {
            return form("tuple",
                        {{"items", with_commas(expressions(input.parts))}, {"type", type_of(input)}});
        }
        const std::string element = read_type(input.parts[0].type).spelled;
        const std::string name = writer_.new_name(wanted);
        const auto list =
            std::ranges::find(layout_.lists, &input, [](const auto& entry) { return entry.first; });
        if (project_.resolved(element).spelled.find("@[") != std::string::npos)
            return rows(input, name,
                        list == layout_.lists.end() ? std::nullopt : std::optional(list->second));
        if (list == layout_.lists.end() || numbers_) {
            std::vector<std::string> items;
            const std::size_t outer = point_;
            const bool is_list = list != layout_.lists.end();
            for (std::size_t i = 0; i < (is_list ? static_cast<std::size_t>(numbers_->at(list->second)) : 1);
                 ++i) {
                point_ = is_list ? i : outer;
                std::ranges::copy(expressions(input.parts), std::back_inserter(items));
            }
            statement("list_of", {{"name", name}, {"type", element}, {"items", with_commas(items)}});
        } else {
            const std::string each = std::to_string(input.parts.size());
            const std::string body = writer_.nested([&] {
                for (std::size_t k = 0; k < input.parts.size(); ++k) {
                    statement("add", {{"name", name},
                                      {"value", expression(input.parts[k])},
                                      {"index", fmt::format("{} * i + {}", each, k)}});
                }
            });
            const std::string count = slot_at(std::to_string(list->second));
            statement("list", {{"name", name}, {"type", element}, {"count", count}, {"each", each}});
            statement("loop", {{"count", count}, {"body", body}});
        }
        last_list_ = name;
        const std::string key = "as." + (type.form == TypeText::Form::list ? type.name : "array");
        return has_form(key) ? form(key, {{"value", name}, {"type", type_of(input)}, {"element", element}})
                             : name;
    }

    std::string callback(const Input& input) {
        const Input& places = input.parts[solid_places];
        const std::string cells = sequence(places, "solid_tiles");
        if (has_form("keep_cells"))
            statement("keep_cells", {{"cells", cells}, {"list", last_list_}, {"count", count_of(places)}});
        const std::string text = input.type + ' ' + std::string(plan_.function->node->text);
        const auto type = groups_of(
            fmt::format(
                R"((?:\b{}\b[^(]*|Fn\w*|func)\([^)]*?\b(int|float|double|[if]32|f64|i64|usize|float32|float64)\b)",
                input.name),
            text);
        return form("callback", {{"cells", cells},
                                 {"type", type.empty() ? "int" : type[0]},
                                 {"solid", form(input.grid.tells_free ? "false" : "true")}});
    }

    [[nodiscard]] std::string count_of(const Input& list) const {
        const std::size_t place =
            std::ranges::find(layout_.lists, &list, [](const auto& entry) { return entry.first; })->second;
        return numbers_ ? fmt::format("{}", numbers_->at(place)) : slot_at(std::to_string(place));
    }

    std::string tiles(const Input& input, const std::string& wanted) {
        const GridForm& grid = input.grid;
        if (grid.kind == GridForm::Kind::callback) return callback(input);
        constexpr std::array keys{"grid", "flat_grid", "table_grid", "keyed_grid"};
        const std::string key = keys.at(static_cast<std::size_t>(grid.kind));
        const Input& empty = input.parts.back();
        std::string name = writer_.new_name(wanted);
        const std::string solid = variable(input.parts[solid_cell], "solid_tile");
        const TypeText type = project_.held(input.type);
        const std::string storage = type.form == TypeText::Form::list ? type.name : "array";
        statement(writer_.variant(key, storage), {{"name", name},
                                                  {"type", type_of(empty)},
                                                  {"whole", type.spelled},
                                                  {"outer", grid.outer},
                                                  {"inner", grid.inner},
                                                  {"value", expression(empty)}});
        const Input& places = input.parts[solid_places];
        const auto set_one = [&] {
            statement(writer_.variant(key + "_cell", storage), {{"name", name},
                                                                {"first", number(places.parts[0])},
                                                                {"second", number(places.parts[1])},
                                                                {"inner", grid.inner},
                                                                {"value", solid}});
        };
        if (!numbers_) statement("loop", {{"count", count_of(places)}, {"body", writer_.nested(set_one)}});
        for (point_ = 0; numbers_ && point_ < std::stoul(count_of(places)); ++point_) set_one();
        point_ = 0;
        return name;
    }

    [[nodiscard]] bool needs_arguments(const std::string& class_name) const {
        // Trimming gives a C++ class a constructor that takes nothing.
        if (slice_ && language_.has("headers")) return false;
        Declarations all = project_.constructors(class_name);
        std::erase_if(all, [&](const Declaration* one) { return slice_ && !slice_->has(one); });
        return !all.empty() &&
               std::ranges::none_of(all, [](const Declaration* one) { return one->accepts(0); });
    }

    [[nodiscard]] bool is_set_by_assignments(const Input& input) const {
        if (is_this_script(input)) return true;
        if (!has_form("assign") || input.constructor || input.engine_type) return false;
        if (!language_.has("typed")) return !input.class_name.empty();
        if (!has_form("record")) return true;
        return !needs_arguments(input.class_name) &&
               std::ranges::none_of(input.parts, [&](const Input& part) {
                   const Declarations fields = project_.members(input.class_name, part.name);
                   return !fields.empty() &&
                          (fields[0]->is_private || fields[0]->is_constant ||
                           is_found("\\{ *get; *(private|protected|init|\\})", fields[0]->node->text));
               });
    }

    void assign(const std::string& target, const Input& input) {
        const TypeText type = project_.resolved(input.type);
        const bool is_in_place = language_.has("positional_fields") && type.form != TypeText::Form::holder;
        if (is_in_place && input.form == Input::Form::record && is_set_by_assignments(input)) {
            fill_in(target, input);
        } else if (is_in_place && input.form == Input::Form::tuple && !type.length.empty()) {
            for (std::size_t i = 0; i < input.parts.size(); ++i)
                assign(fmt::format("{}[{}]", target, i), input.parts[i]);
        } else if (input.form == Input::Form::tiles && type.name == "array" && language_.has("headers")) {
            statement("assign_grid", {{"target", target}, {"value", tiles(input, input.name)}});
        } else if (is_in_place && input.form == Input::Form::list && !type.length.empty() &&
                   has_form("assign_array")) {
            sequence(input, input.name);
            statement("assign_array", {{"target", target}, {"value", last_list_}});
        } else {
            statement("assign", {{"target", target}, {"value", expression(input)}});
        }
    }

    /// Go's struct may get its fields from one that it points to.
    void make_embedded(const std::string& target, const Input& input) {
        for (const std::string& owner :
             has_form("embed") ? project_.lineage(input.class_name) : std::vector<std::string>()) {
            const Declaration* type = project_.type_named(owner);
            for (const Declaration* member : type ? type->members : Declarations()) {
                const std::string base = project_.held(member->node->text_of("type")).name;
                if (member->name.empty() && member->node->text.starts_with('*') && project_.type_named(base))
                    statement("embed", {{"target", target}, {"type", base}});
            }
        }
    }

    std::string fill_in(const std::string& target, const Input& input) {
        make_embedded(target, input);
        for (const Input& part : input.parts) {
            const bool is_made_getter =
                part.is_getter && project_.members(input.class_name, part.name).empty();
            assign(fmt::format("{}.{}{}", target, part.name, is_made_getter ? "_" : ""), part);
        }
        return target;
    }

    std::string record(const Input& input, const std::string& wanted) {
        const std::string type = input.is_variant ? input.class_name : type_of(input);
        if (is_set_by_assignments(input)) {
            const std::string name = writer_.new_name(wanted);
            const bool is_raw = needs_arguments(input.class_name) && has_form("declare_raw");
            statement(is_this_script(input) ? "declare_script"
                      : is_raw              ? "declare_raw"
                                            : "declare",
                      {{"name", name}, {"type", type}});
            return fill_in(name, input);
        }
        if (const Declaration* maker = input.constructor; maker && !maker->is_constructor) {
            const std::string call = form(maker->owner.empty() ? "call" : "call_static",
                                          {{"owner", maker->owner},
                                           {"name", maker->name},
                                           {"arguments", with_commas(expressions(input.parts))}});
            return project_.resolved(maker->type).name == "pointer" ? '*' + call : call;
        }
        if (input.engine_type || input.constructor || (!input.parts.empty() && input.parts[0].name == "0")) {
            const std::string_view own =
                input.engine_type ? input.engine_type->make : language_.text("construct_own");
            return filled(own.empty() ? language_.text("construct") : own,
                          {{"type", type}, {"arguments", with_commas(expressions(input.parts))}});
        }
        std::vector<std::string> fields;
        for (const Input& part : input.parts) {
            const std::string key = input.is_keyed && has_form("keyed_field") ? "keyed_field"
                                    : part.is_getter && has_form("getter")    ? "getter"
                                                                              : "field";
            fields.push_back(form(key, {{"name", spelling_.outside_name(input.class_name, part.name)},
                                        {"value", expression(part)}}));
        }
        for (const Declaration* field :
             has_form("other_field") ? project_.members(input.class_name) : Declarations()) {
            const bool is_left = field->node->is("field_declaration") &&
                                 std::ranges::count(input.parts, field->name, &Input::name) == 0;
            if (!is_left || (slice_ && !slice_->has(field))) continue;
            const Words values = enumerators_of(project_, field->type);
            fields.push_back(values.empty() ? form("other_field", {{"name", field->name}})
                                            : form("field", {{"name", field->name}, {"value", values[0]}}));
        }
        const Declarations constructors = project_.constructors(input.class_name);
        const bool has_closures = !constructors.empty() && !constructors[0]->members.empty();
        const std::string key =
            input.is_keyed && has_form("keyed_record") ? "keyed_record"
            : has_form("record_with_getters") && std::ranges::any_of(input.parts, &Input::is_getter)
                ? "record_with_getters"
            : type.empty() ? "loose_record"
            : has_closures ? "constructed_record"
                           : "record";
        const Declaration* declared = project_.type_named(input.class_name);
        const std::string literal =
            fmt::format("{}{}", declared && declared->is_trait() ? implementer_prefix : "", input.class_name);
        return form(key, {{"type", language_.has("typed") && has_form("other_field") ? literal : type},
                          {"fields", with_commas(fields)},
                          {"path", input.path}});
    }

    CodeWriter& writer_;
    const CallPlan& plan_;
    const Project& project_;
    const Language& language_;
    Layout layout_;
    Spelling spelling_;
    const Slice* slice_;
    const std::vector<double>* numbers_;
    std::string last_list_;
    std::size_t point_ = 0;
};

}  // namespace

WrittenCall write_call(CodeWriter& writer, const CallPlan& plan, const Slice* slice,
                       const std::vector<double>* numbers) {
    return CallWriter(writer, plan, slice, numbers).call();
}

}  // namespace graze::usercode
