#include "code/runner/call_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "code/binding/naming.hpp"
#include "numeric/number_text.hpp"

namespace graze::usercode {
namespace {

std::string with_commas(const std::vector<std::string>& items) {
    return fmt::format("{}", fmt::join(items, ", "));
}

class CallWriter {
public:
    /// For an adapter, `slice` is what is built. For a test, it is null and `numbers` are the case's.
    CallWriter(const CallPlan& plan, const Slice* slice, const std::vector<double>* numbers)
        : plan_(plan),
          project_(plan.project),
          language_(project_.language()),
          layout_(plan.inputs),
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

    /// Adds the statements that make the arguments, and returns the part of the result that is the answer.
    std::string answer() {
        const CallInputs& inputs = plan_.inputs;
        const Declaration& function = *plan_.function;
        std::string self;
        std::string output;
        std::vector<std::string> arguments;
        for (std::size_t i = 0; i < inputs.roots.size(); ++i) {
            const Input& root = inputs.roots[i];
            const std::size_t position = i - (inputs.has_self ? 1 : 0);
            if (inputs.has_self && i == 0) {
                self = is_this_script(root) ? fill_in("self", root) : variable(root, "subject");
            } else if (position >= inputs.parameter_count) {
                statement("set_global", {{"name", root.name}, {"value", expression(root)}});
            } else {
                const std::string name = variable(root, root.name);
                if (plan_.result.parameter == position) output = name;
                const std::string& mode = function.parameters[position].mode;
                arguments.push_back((mode.empty() || mode == "in" ? "" : mode + " ") +
                                    (name.empty() ? form("null") : held(root, name)));
            }
        }
        const bool has_owner = !function.owner.empty() && !language_.has("file_is_class");
        std::string call = form(inputs.has_self ? "call_method"
                                : has_owner     ? "call_static"
                                                : "call",
                                {{"self", self},
                                 {"owner", function.owner},
                                 {"name", function.name},
                                 {"arguments", with_commas(arguments)}});
        const ResultPlan& result = plan_.result;
        if (result.parameter) {
            statement("statement", {{"value", call}});
            return output;
        }
        if (!result.field.empty()) return form("member", {{"value", call}, {"name", result.field}});
        if (!result.item) return call;
        std::vector<std::string> names(std::max(result.tuple_size, *result.item + 1), "_");
        names[*result.item] = "answer";
        if (!has_form("unpack"))
            return form("item", {{"value", call}, {"index", std::to_string(*result.item)}});
        statement("unpack", {{"names", with_commas(names)}, {"value", call}});
        return "answer";
    }

    /// Whether a result of a declared type is there, true or not empty.
    [[nodiscard]] std::string presence(const std::string& value) const {
        const ResultPlan& result = plan_.result;
        if (result.kind == ResultPlan::Kind::list) return form("is_filled", {{"value", value}});
        if (result.kind != ResultPlan::Kind::maybe) return value;
        return form(has_form("is." + result.holder) ? "is." + result.holder : "is_set", {{"value", value}});
    }

    /// A test has templates of its own where it needs them.
    [[nodiscard]] std::string form(const std::string& key, Fillings fillings = {}) const {
        const std::string_view own = numbers_ ? language_.text("test." + key) : "";
        return filled(own.empty() ? language_.text(key) : own, fillings);
    }

    void statement(const std::string& key, Fillings fillings) { lines_.push_back(form(key, fillings)); }

    /// The statements so far in the template `key`, after the helpers that they call.
    [[nodiscard]] std::string finished(const std::string& key, std::string_view name,
                                       std::string_view title) const {
        std::string body;
        for (const std::string& line : lines_) body += fmt::format("{}{}\n", language_.text("indent"), line);
        body.pop_back();
        std::string helpers;
        for (const auto& [helper, text] : language_.helpers) {
            if (std::ranges::count(names_in(body), helper) > 0) helpers += text + "\n\n";
        }
        return helpers + form(key, {{"body", body}, {"name", name}, {"title", title}}) + '\n';
    }

private:
    [[nodiscard]] bool has_form(const std::string& key) const { return !language_.text(key).empty(); }

    void use_namespace(const Declaration& scope) {
        if (scope.kind != Declaration::Kind::scope || scope.name.empty() || !has_form("use_namespace"))
            return;
        if (scope.parent) use_namespace(*scope.parent);
        const std::string line = form("use_namespace", {{"name", scope.name}});
        if (std::ranges::count(lines_, line) == 0) lines_.push_back(line);
    }

    [[nodiscard]] bool is_this_script(const Input& input) const {
        return language_.has("file_is_class") && input.class_name == wrapper_class;
    }

    /// A name that hides nothing of the user's.
    std::string new_name(std::string name) {
        if (name.empty() || is_digit(name[0]) || name[0] == '_') name = "value";
        if (slice_) name = "given_" + name;
        const auto is_taken = [&](const std::string& one) {
            return names_.contains(one) || !project_.named(one).empty() ||
                   !project_.members(std::string(wrapper_class), one).empty() || one == "t";
        };
        std::string free = name;
        for (int number = 2; is_taken(free); ++number) free = fmt::format("{}{}", name, number);
        return *names_.insert(free).first;
    }

    [[nodiscard]] std::string type_of(const Input& input) const {
        if (!language_.has("typed")) return input.class_name;
        TypeText type = read_type(input.type);
        while (type.form == TypeText::Form::holder) type = read_type(type.parts[0]);
        const bool is_c_list = input.form == Input::Form::list && type.form != TypeText::Form::list &&
                               project_.held(input.type).form != TypeText::Form::list;
        if (is_c_list || type.spelled.empty()) return input.class_name;
        if (project_.resolved(type.spelled).form == TypeText::Form::holder)
            type = project_.held(type.spelled);
        const Declaration* declared = project_.type_named(type.name);
        if (!declared || declared->type_parameters.empty()) return type.spelled;
        const bool is_concrete = !type.parts.empty() && project_.number(type.parts[0]);
        return is_concrete ? type.spelled : form("generic", {{"name", type.name}});
    }

    /// `value` as the pointer or the option that its type asks for.
    [[nodiscard]] std::string held(const Input& input, std::string value) const {
        std::vector<std::string> holders;
        TypeText type = project_.resolved(input.type);
        for (; type.form == TypeText::Form::holder && holders.size() < 4;
             type = project_.resolved(type.parts[0]))
            holders.push_back(type.name);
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
        if (input.form == Input::Form::blank && language_.has("typed")) {
            const bool is_pointer =
                project_.resolved(input.type).name == "pointer" && language_.has("positional_fields");
            if (is_pointer && !project_.number(input.type) && !project_.is_known_type(input.type) &&
                !plan_.usage->undeclared.contains(project_.held(input.type).name))
                return {};
            std::string name = new_name(wanted);
            const bool is_class = project_.is_known_type(input.type) && has_form("blank_object");
            statement(is_class ? "blank_object" : "blank", {{"name", name}, {"type", type_of(input)}});
            return name;
        }
        std::string value = bare(input, wanted);
        if (names_.contains(value)) return value;
        std::string name = new_name(wanted);
        statement("variable", {{"name", name}, {"type", type_of(input)}, {"value", value}});
        return name;
    }

    std::string expression(const Input& input) {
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
            case Input::Form::list: return sequence(input, name);
            case Input::Form::blank: break;
        }
        return form("blank_value");
    }

    [[nodiscard]] std::string number(const Input& input) const {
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
            std::vector<std::string> outer = std::exchange(lines_, {});
            assign(name + "[i]", input.parts[0]);
            const std::string body =
                fmt::format("{}", fmt::join(std::exchange(lines_, std::move(outer)), " "));
            statement("loop", {{"count", size}, {"body", body}});
        }
        return last_list_ = name;
    }

    std::string sequence(const Input& input, const std::string& wanted) {
        const TypeText type = project_.held(input.type);
        const bool is_typed = language_.has("typed");
        if (input.form == Input::Form::tuple && (type.form == TypeText::Form::tuple || !is_typed)) {
            return form("tuple",
                        {{"items", with_commas(expressions(input.parts))}, {"type", type_of(input)}});
        }
        const std::string element = read_type(input.parts[0].type).spelled;
        const std::string name = new_name(wanted);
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
            std::vector<std::string> outer = std::exchange(lines_, {});
            const std::string each = std::to_string(input.parts.size());
            for (std::size_t k = 0; k < input.parts.size(); ++k) {
                statement("add", {{"name", name},
                                  {"value", expression(input.parts[k])},
                                  {"index", fmt::format("{} * i + {}", each, k)}});
            }
            const std::string body =
                fmt::format("{}", fmt::join(std::exchange(lines_, std::move(outer)), " "));
            const std::string count = slot_at(std::to_string(list->second));
            statement("list", {{"name", name}, {"type", element}, {"count", count}, {"each", each}});
            statement("loop", {{"count", count}, {"body", body}});
        }
        last_list_ = name;
        const std::string key = "as." + (type.form == TypeText::Form::list ? type.name : "array");
        return has_form(key) ? form(key, {{"value", name}, {"type", type_of(input)}, {"element", element}})
                             : name;
    }

    [[nodiscard]] bool needs_arguments(const std::string& class_name) const {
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
        } else if (is_in_place && input.form == Input::Form::list && !type.length.empty() &&
                   has_form("assign_array")) {
            sequence(input, input.name);
            statement("assign_array", {{"target", target}, {"value", last_list_}});
        } else {
            statement("assign", {{"target", target}, {"value", expression(input)}});
        }
    }

    std::string fill_in(const std::string& target, const Input& input) {
        for (const Input& part : input.parts) {
            const bool is_made_getter =
                part.is_getter && project_.members(input.class_name, part.name).empty();
            assign(fmt::format("{}.{}{}", target, part.name, is_made_getter ? "_" : ""), part);
        }
        return target;
    }

    std::string record(const Input& input, const std::string& wanted) {
        const std::string type = type_of(input);
        if (is_set_by_assignments(input)) {
            const std::string name = new_name(wanted);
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
            const std::string_view own = input.engine_type ? input.engine_type->make : std::string_view();
            return filled(own.empty() ? language_.text("construct") : own,
                          {{"type", type}, {"arguments", with_commas(expressions(input.parts))}});
        }
        std::vector<std::string> fields;
        for (const Input& part : input.parts) {
            const std::string key = input.is_keyed && has_form("keyed_field") ? "keyed_field"
                                    : part.is_getter && has_form("getter")    ? "getter"
                                                                              : "field";
            fields.push_back(form(key, {{"name", part.name}, {"value", expression(part)}}));
        }
        for (const Declaration* field :
             has_form("other_field") ? project_.members(input.class_name) : Declarations()) {
            const bool is_left = field->node->is("field_declaration") &&
                                 std::ranges::count(input.parts, field->name, &Input::name) == 0;
            if (is_left && (!slice_ || slice_->has(field)))
                fields.push_back(form("other_field", {{"name", field->name}}));
        }
        const Declarations constructors = project_.constructors(input.class_name);
        const bool has_closures = !constructors.empty() && !constructors[0]->members.empty();
        const std::string key = input.is_keyed && has_form("keyed_record") ? "keyed_record"
                                : type.empty()                             ? "loose_record"
                                : has_closures                             ? "constructed_record"
                                                                           : "record";
        return form(key,
                    {{"type", language_.has("typed") && has_form("other_field") ? input.class_name : type},
                     {"fields", with_commas(fields)},
                     {"path", input.path}});
    }

    const CallPlan& plan_;
    const Project& project_;
    const Language& language_;
    Layout layout_;
    const Slice* slice_;
    const std::vector<double>* numbers_;
    std::vector<std::string> lines_;
    Names names_;
    std::string last_list_;
    std::size_t point_ = 0;
};

}  // namespace

std::string write_adapter(const Binding& binding, const Slice& slice) {
    CallWriter writer(*binding.plan, &slice, nullptr);
    const ResultPlan::Kind kind = binding.plan->result.kind;
    const std::string value = writer.presence(writer.answer());
    const bool is_plain = kind == ResultPlan::Kind::number || !binding.plan->project.language().has("typed");
    writer.statement(is_plain ? "return" : "return_flag", {{"value", value}});
    return writer.finished("adapter", "", "");
}

std::string write_test(const Binding& binding, const std::vector<double>& numbers, bool hit,
                       const std::string& title) {
    const CallPlan& plan = *binding.plan;
    CallWriter writer(plan, nullptr, &numbers);
    const ResultMeaning& meaning = *result_meaning_named(binding.rows.back().value);
    std::string condition = writer.presence(writer.answer());
    const bool is_truth = is_among(meaning.name, "true false");
    const auto returns = [&](Expr::Kind kind) {
        return std::ranges::count(plan.usage->results, kind, &Expr::kind) > 0;
    };
    const bool is_any = plan.result.kind == ResultPlan::Kind::any;
    bool expected = hit;
    if (meaning.comparison.empty()) {
        if (is_any) condition = writer.form("is_set", {{"value", condition}});
    } else if (plan.result.kind == ResultPlan::Kind::number ||
               (is_any && (!is_truth || returns(Expr::Kind::number)))) {
        // Every language spells these alike, which not all do for "not equal".
        condition = fmt::format("{} {} 0", condition, is_truth ? "==" : meaning.comparison);
        if (meaning.name == "true") expected = !hit;
    } else {
        if (is_any && returns(Expr::Kind::list) && !plan.result.item)
            condition = writer.form("is_filled", {{"value", condition}});
        if (meaning.name == "false") expected = !hit;
    }
    const std::string message =
        fmt::format("{} should report a {}", plan.function->name, hit ? "hit" : "miss");
    writer.statement(expected ? "expect" : "expect_not", {{"value", condition}, {"message", message}});
    // A backslash could join the next line to the comment, or be a Unicode escape in Java.
    std::string comment = printable(title);
    std::ranges::replace(comment, '\\', '/');
    Words words = words_of(plan.function->name);
    words.emplace_back(hit ? "hits" : "misses");
    return writer.finished("test", fmt::format("{}", fmt::join(words, "_")), comment);
}

}  // namespace graze::usercode
