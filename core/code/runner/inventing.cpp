#include <fmt/format.h>

#include <algorithm>

#include "code/binding/naming.hpp"
#include "code/binding/vector_methods.hpp"
#include "code/runner/edits.hpp"

namespace graze::usercode {
namespace {

std::string_view template_for(const VectorMethod& method, bool is_called) {
    const bool gives_vector = !method.second_value.empty();
    if (method.takes_number) return "vector_scaled";
    if (method.argument_count > 0) return gives_vector ? "vector_sum" : "vector_measure_to";
    if (gives_vector) return is_called ? "vector_turned" : "vector_turned_property";
    return is_called ? "vector_measure" : "vector_property";
}

class Inventor {
public:
    Inventor(const CallPlan& plan, const Slice& slice)
        : plan_(plan), project_(plan.project), language_(project_.language()), slice_(slice) {
        for (const auto& [name, use] : plan.usage->undeclared) {
            const Declaration* declared = project_.type_named(name);
            if (declared || (name == wrapper_class && language_.has("file_is_class")))
                add_fields(declared, *use);
        }
        const std::string& owner = plan.function->owner;
        if (!owner.empty() && project_.named(owner).empty() &&
            plan.function->qualifier.find('.') == std::string::npos) {
            edits.push_back({&project_.main(), {0, 0, form("made_owner", {{"name", owner}})}});
        }
        for (const Declaration* one : language_.has("typed") ? std::set<const Declaration*>() : slice.kept) {
            // The page or the game's first file may make the table that all the others add to.
            const std::string root = one->qualifier.substr(0, one->qualifier.find('.'));
            if (!root.empty() && root != owner && project_.named(root).empty() &&
                !language_.finds("known", root))
                edits.push_back({one->unit, {0, 0, form("made_namespace", {{"name", root}})}});
        }
        if (!language_.has("typed")) return;
        for (const auto& unit : project_.units()) {
            for (const Declaration& one : unit->declarations) {
                if (slice.has(&one) && unit->origin != Unit::Origin::stand_in) declare_before(one);
            }
        }
    }

    std::vector<std::pair<const Unit*, TextEdit>> edits;

private:
    [[nodiscard]] std::string form(std::string_view key, Fillings fillings) const {
        return filled(language_.text(key), fillings);
    }

    /// In Go, no field can hold a getter's several results.
    [[nodiscard]] std::string key_for(const std::string& key, const Use& getter) const {
        return getter.type.starts_with('(') && !language_.text(key + ".tuple").empty() ? key + ".tuple" : key;
    }

    /// In the order in which such fields are usually listed.
    static std::vector<std::pair<std::string, const Use*>> ordered_fields(const Use& record) {
        std::vector<std::pair<std::string, const Use*>> fields(record.fields.begin(), record.fields.end());
        std::ranges::stable_sort(fields, {}, [](const auto& field) {
            const Meaning meaning = read_name(field.first, {}).meaning;
            return std::pair(has_any(words_of(field.first), "max end size"), meaning);
        });
        return fields;
    }

    [[nodiscard]] std::string fields_of(const Use& record) const {
        std::string text;
        for (const auto& [name, field] : ordered_fields(record)) {
            text += form(field->is_getter ? key_for("made_getter", *field) : "made_field",
                         {{"name", name}, {"type", field->type}});
        }
        return text;
    }

    [[nodiscard]] std::string vector_methods_of(const std::string& owner, const Use& record) const {
        const auto x = record.fields.contains("X") ? record.fields.find("X") : record.fields.find("x");
        std::string text;
        for (const auto& [name, is_called] : record.vector_methods) {
            const VectorMethod& method = *usual_vector_method(owner, name);
            const std::string y = other_axis(x->first);
            const std::string& type = x->second->type;
            const auto root_of = [&](std::string_view value) {
                return form("root", {{"value", value}, {"type", type}});
            };
            const std::string length = root_of("$x * $x + $y * $y");
            const auto spelled = [&](std::string_view value) {
                return filled(filled(value, {{"length", length},
                                             {"abs_x", root_of("$x * $x")},
                                             {"abs_y", root_of("$y * $y")}}),
                              {{"x", form("vector_part", {{"name", x->first}})},
                               {"y", form("vector_part", {{"name", y}})},
                               {"ox", "o." + x->first},
                               {"oy", "o." + y}});
            };
            const std::string value = spelled(method.value);
            text += form(template_for(method, is_called), {{"owner", owner},
                                                           {"name", name},
                                                           {"type", type},
                                                           {"x", x->first},
                                                           {"y", y},
                                                           {"value", method.is_root ? root_of(value) : value},
                                                           {"second", spelled(method.second_value)}});
        }
        return text;
    }

    /// In a language where they are written outside their type.
    [[nodiscard]] std::string getters_of(const std::string& owner, const Use& record) const {
        std::string text;
        for (const auto& [name, field] : record.fields) {
            if (field->is_getter)
                text += form(key_for("made_method", *field),
                             {{"owner", owner}, {"name", name}, {"type", field->type}});
        }
        return text;
    }

    /// Makes a struct that has the trait, and gives each getter's value from a field.
    void implement_trait(const Declaration& trait, const Use& record) {
        std::string heads;
        std::string methods;
        for (const auto& [name, field] : record.fields) {
            declare_types_in(field->type, trait);
            const std::string head = form("trait_getter", {{"name", name}, {"type", field->type}});
            heads += head + "; ";
            methods += head + form("trait_getter_body", {{"name", name}});
        }
        const std::string name = std::string(implementer_prefix) + trait.name;
        edits.push_back({trait.unit, {trait.inside->begin + 1, trait.inside->begin + 1, heads}});
        insert_before(
            trait,
            form("implementer", {{"name", name}, {"members", fields_of(record)}}) +
                form("trait_impl",
                     {{"owner",
                       trait.name + (trait.node->text_of("type_parameters").starts_with("<'") ? "<'_>" : "")},
                      {"name", name},
                      {"members", methods}}));
    }

    void add_fields(const Declaration* type, const Use& record) {
        if (!type || type->is_script()) {
            const Unit& unit = type ? *type->unit : project_.main();
            edits.push_back({&unit, {unit.text.size(), unit.text.size(), fields_of(record)}});
        } else if (type->is_trait()) {
            implement_trait(*type, record);
        } else if (type->inside) {
            for (const auto& [name, field] : record.fields) declare_types_in(field->type, *type);
            const std::size_t start = type->inside->begin + type->inside->text.find('{') + 1;
            edits.push_back({type->unit, {start, start, fields_of(record)}});
            insert_before(*type, getters_of(type->name, record));
        }
    }

    void insert_before(const Declaration& user, const std::string& text) {
        const Declaration* outer = &user;
        for (const Declaration* at = user.parent; at; at = at->parent) {
            if (!at->node->type.starts_with("preproc")) outer = at;
        }
        // Go takes declarations in any order, but none inside a `var ( ... )`.
        const std::size_t place =
            language_.has("folder_is_package") ? outer->unit->text.size() : outer->begin;
        edits.push_back({outer->unit, {place, place, text}});
    }

    void declare_types_in(std::string_view text, const Declaration& user) {
        for (const std::string_view name : names_in(text)) declare_type(std::string(name), user);
    }

    void declare_type(const std::string& name, const Declaration& user) {
        const auto made = plan_.usage->undeclared.find(name);
        if (made == plan_.usage->undeclared.end() || project_.type_named(name) || !done_.insert(name).second)
            return;
        std::vector<std::string> parameters;
        std::string assignments;
        for (const auto& [field_name, field] : ordered_fields(*made->second)) {
            declare_types_in(field->type, user);
            const std::string stored = field->is_getter ? field_name + "_" : field_name;
            parameters.push_back(fmt::format("{} {}", field->type, stored));
            assignments += fmt::format("this.{0} = {0}; ", stored);
        }
        const std::string methods = vector_methods_of(name, *made->second);
        const bool has_methods_apart = !language_.text("made_method").empty();
        std::string members = fields_of(*made->second) + (has_methods_apart ? "" : methods);
        for (const Declaration* method : project_.members(name)) {
            if (!slice_.has(method) || !language_.has("headers") || !method->node->in_field("body")) continue;
            // A method that is defined outside its class must be declared inside it.
            std::string head(
                method->node->text.substr(0, method->node->in_field("body")->begin - method->node->begin));
            std::ranges::replace(head, '\n', ' ');
            if (head.find("::" + method->name) == std::string::npos) continue;
            declare_types_in(head, user);
            members += rewritten(head, {{fmt::format("(\\w+::)*{}::", name), ""}}) + "; ";
        }
        if (!parameters.empty())
            members +=
                form("made_constructor", {{"name", name},
                                          {"parameters", fmt::format("{}", fmt::join(parameters, ", "))},
                                          {"body", assignments}});
        std::string text = form("made_type", {{"name", name}, {"members", members}});
        const auto& fields = made->second->fields;
        if (fields.size() == 2 && other_axis(fields.begin()->first) == fields.rbegin()->first &&
            !fields.begin()->second->is_getter) {
            text = form(language_.text("made_vector").empty() ? "made_type" : "made_vector",
                        {{"name", name},
                         {"members", members},
                         {"methods", methods},
                         {"x", fields.begin()->first},
                         {"y", fields.rbegin()->first},
                         {"type", fields.begin()->second->type}});
        }
        insert_before(user, text + getters_of(name, *made->second) + (has_methods_apart ? methods : ""));
    }

    [[nodiscard]] bool is_standard_import(const std::string& name, const Unit& unit) const {
        return std::ranges::any_of(unit.declarations, [&](const Declaration& one) {
            return one.kind == Declaration::Kind::import && std::ranges::count(one.other_names, name) > 0 &&
                   language_.finds("standard", one.node->text);
        });
    }

    /// A name that the code uses as a type and never looks into: a number, or something that is only passed
    /// on.
    void declare_opaque(const std::string& written, const Declaration& user, bool is_number) {
        const TypeText type = held_type(written);
        const bool is_declared = !project_.named(type.name).empty() || project_.is_known_type(written) ||
                                 plan_.usage->undeclared.contains(type.name) ||
                                 language_.finds("known", type.name) ||
                                 language_.preludes.contains(type.name) || type.name == "enum" ||
                                 is_standard_import(type.name, *user.unit);
        if (type.form != TypeText::Form::named || is_declared || names_in(type.spelled).size() > 1) return;
        const auto number = project_.number(written);
        if ((number && !language_.has("headers")) || !done_.insert(type.name).second) return;
        std::string stand_in(language_.text("real"));
        if (number && number->kind == NumberFormat::Kind::real && number->bits == 64) stand_in = "double";
        if (number && number->kind != NumberFormat::Kind::real)
            stand_in = fmt::format("{}int{}_t", number->is_signed ? "" : "u", std::max(number->bits, 8));
        insert_before(user, form(number || is_number ? "made_alias" : "made_type",
                                 {{"name", type.name}, {"type", stand_in}, {"members", ""}}));
    }

    void declare_global(const std::string& name, const Use& use, const Declaration& user) {
        const bool is_declared =
            use.static_member || !project_.named(name).empty() || !project_.members(user.owner, name).empty();
        if (is_declared || use.type.empty() || std::ranges::count(names_in(user.node->text), name) == 0 ||
            !done_.insert(name).second)
            return;
        declare_types_in(use.type, user);
        const std::string text = form("made_global", {{"name", name}, {"type", use.type}});
        if (const Declaration* type = user.enclosing_type(); type && language_.has("classes_only")) {
            edits.push_back({type->unit, {type->inside->begin + 1, type->inside->begin + 1, text}});
        } else {
            insert_before(user, text);
        }
    }

    void declare_before(const Declaration& user) {
        if (user.kind == Declaration::Kind::scope || user.kind == Declaration::Kind::type)
            return declare_type(user.owner, user);
        declare_types_in(user.node->text, user);
        for (const auto& [name, use] : plan_.usage->globals) declare_global(name, *use, user);
        const std::vector<const Input*> leaves = plan_.inputs.leaves();
        const auto is_fed_as_number = [&](const std::string& name) {
            return std::ranges::any_of(leaves,
                                       [&](const Input* leaf) { return held_type(leaf->type).name == name; });
        };
        const auto opaque = [&](const std::string& type) {
            const std::string name = held_type(type).name;
            const auto is_parameter = [&](const Declaration* at) {
                return at && std::ranges::count(at->type_parameters, name) > 0;
            };
            const bool is_number = is_fed_as_number(name);
            if (is_number || !(is_parameter(&user) || is_parameter(user.parent)))
                declare_opaque(type, user, is_number);
        };
        for (const std::string& name : project_.missed) {
            // In C++, a call of a function that is absent would become the making of an empty object.
            if (language_.has("headers") && plan_.usage->unknown_calls.contains(name)) continue;
            if (is_found("^[A-Z]", name) && std::ranges::count(names_in(user.node->text), name) > 0)
                declare_opaque(name, user, is_fed_as_number(name));
        }
        opaque(user.type);
        for (const Parameter& parameter : user.parameters) opaque(parameter.type);
        visit_all(user.body, [&](const Expr& expr) {
            if (project_.number(expr.type)) opaque(expr.type);
        });
    }

    const CallPlan& plan_;
    const Project& project_;
    const Language& language_;
    const Slice& slice_;
    Names done_;
};

}  // namespace

std::vector<std::pair<const Unit*, TextEdit>> inventing_edits(const CallPlan& plan, const Slice& slice) {
    return std::move(Inventor(plan, slice).edits);
}

}  // namespace graze::usercode
