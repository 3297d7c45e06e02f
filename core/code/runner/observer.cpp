#include "code/runner/observer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "code/binding/response.hpp"

namespace graze::usercode {
namespace {

constexpr int max_observed_depth = 5;
constexpr std::size_t max_observed = 128;
constexpr std::size_t max_observed_items = 6;

struct TupleItem {
    std::string label;
    std::string type;
};

/// Go writes a label before its type, and lets several share one. C# writes it after.
std::vector<TupleItem> tuple_items(const Language& language, const TypeText& tuple) {
    const bool is_label_first = language.has("folder_is_package");
    std::vector<TupleItem> items(tuple.parts.size());
    std::string shared;
    for (std::size_t i = items.size(); i-- > 0;) {
        const std::string& part = tuple.parts[i];
        const std::size_t gap = part.rfind(' ');
        items[i] = {"", part};
        if (is_label_first && gap != std::string::npos) shared = part.substr(gap + 1);
        if (is_label_first && !shared.empty()) items[i] = {part.substr(0, gap), shared};
        if (language.has("classes_only") && gap != std::string::npos)
            items[i] = {part.substr(gap + 1), part.substr(0, gap)};
    }
    return items;
}

std::string item_path(const std::string& path, const TupleItem& item, std::size_t index) {
    return item.label.empty() ? fmt::format("{}[{}]", path, index) : fmt::format("{}.{}", path, item.label);
}

bool holds_only_solids(const Input& root) {
    return root.form == Input::Form::tiles ||
           (root.form == Input::Form::list && root.parts.size() == 1 && root.parts[0].parts.size() > 2);
}

}  // namespace

std::string presence_of(const CodeWriter& writer, const std::string& holder, const std::string& value) {
    return writer.form(writer.has_form("is." + holder) ? "is." + holder : "is_set", {{"value", value}});
}

bool Observer::can_change(std::size_t root) const {
    const CallInputs& inputs = plan_.inputs;
    const Input& input = inputs.roots[root];
    const std::size_t position = root - (inputs.has_self ? 1 : 0);
    const bool is_self = inputs.has_self && root == 0;
    if (holds_only_solids(input)) return false;
    if (!is_self && position >= inputs.parameter_count) return true;
    if (!language_.has("typed")) return input.form != Input::Form::number;
    if (language_.has("tail_is_result")) {
        return is_self ? is_found("& *mut +self", plan_.function->node->text)
                       : read_type(input.type).name == "mutable";
    }
    if (is_self || !plan_.function->parameters[position].mode.empty()) return true;
    const TypeText type = project_.resolved(input.type);
    return type.form == TypeText::Form::holder || type.name == "array" ||
           (language_.has("classes_only") && input.form != Input::Form::number);
}

std::vector<Observed> Observer::inputs(const WrittenCall& call) const {
    std::vector<Observed> found;
    for (std::size_t i = 0; i < plan_.inputs.roots.size(); ++i) {
        const Input& root = plan_.inputs.roots[i];
        if (call.variables[i].empty() || !can_change(i)) continue;
        const Observed value{root.name, call.variables[i]};
        const bool is_global = i >= plan_.inputs.parameter_count + (plan_.inputs.has_self ? 1 : 0);
        if (!language_.has("typed")) {
            found.push_back(value);
        } else if (root.form != Input::Form::list) {
            // The variable is the thing itself, to which the call gets a pointer.
            const bool is_array =
                root.form == Input::Form::tuple && project_.held(root.type).form != TypeText::Form::tuple;
            std::vector<Observed> own;
            add(value,
                is_array && language_.has("headers")
                    ? fmt::format("{} @[{}]", root.parts[0].type, root.parts.size())
                : is_global ? root.type
                            : project_.held(root.type).spelled,
                0, own);
            // The pointers in room for a result lead back to the shapes.
            const bool drops_pointers = root.form == Input::Form::blank && language_.has("positional_fields");
            std::ranges::copy_if(own, std::back_inserter(found),
                                 [&](const Observed& one) { return !drops_pointers || one.guards.empty(); });
        }
    }
    return found;
}

std::vector<Observed> Observer::keep_result(const WrittenCall& call) const {
    const Declaration& function = *plan_.function;
    const std::string written = rewritten(function.type, {{"\\bSelf\\b", function.owner}});
    const TypeText type = project_.resolved(written);
    const std::string root(returned_root);
    std::vector<Observed> found;
    if (!language_.has("typed")) {
        found.push_back({root, writer_.new_name(root)});
        writer_.statement("keep", {{"name", found[0].expression}, {"value", call.call}});
        return found;
    }
    if (type.form == TypeText::Form::tuple && language_.has("folder_is_package")) {
        std::vector<std::string> names;
        for (const TupleItem& item : tuple_items(language_, type)) {
            const std::size_t before = found.size();
            const std::string name = writer_.new_name(item.label);
            add({item_path(root, item, names.size()), name}, item.type, 1, found);
            names.push_back(found.size() > before ? name : "_");
        }
        writer_.statement(found.empty() ? "statement" : "keep",
                          {{"name", fmt::format("{}", fmt::join(names, ", "))}, {"value", call.call}});
        return found;
    }
    const std::string name = writer_.new_name(root);
    add({root, name}, written, 0, found);
    writer_.statement(found.empty() ? "statement" : "keep",
                      {{"name", name}, {"type", written}, {"value", call.call}});
    return found;
}

void Observer::add(Observed value, const std::string& written, int depth,
                   std::vector<Observed>& found) const {
    const TypeText type = project_.resolved(written);
    if (depth > max_observed_depth || found.size() >= max_observed) return;
    if (type.form == TypeText::Form::holder) {
        const bool is_borrowed = type.name == "reference" || (language_.has("tail_is_result") &&
                                                              is_among(type.name, "pointer mutable Box Rc"));
        if (!is_borrowed) value.guards.push_back(presence_of(writer_, type.name, value.expression));
        const Declaration* declared = project_.type_named(project_.held(written).name);
        const bool is_object =
            language_.has("private_by_default") && declared && declared->node->is("class_declaration");
        if (!is_borrowed && !is_object)
            value.expression = writer_.form("open", {{"value", value.expression}});
        add(value, type.parts[0], depth + 1, found);
    } else if (const auto number = project_.number(written)) {
        value.is_flag = number->kind == NumberFormat::Kind::flag;
        found.push_back(std::move(value));
    } else if (type.form == TypeText::Form::tuple) {
        const std::vector<TupleItem> items = tuple_items(language_, type);
        for (std::size_t i = 0; i < items.size(); ++i) {
            const std::string item = writer_.form("item", {{"value", value.expression},
                                                           {"index", std::to_string(i)},
                                                           {"number", std::to_string(i + 1)}});
            add({item_path(value.path, items[i], i), item, value.guards}, items[i].type, depth + 1, found);
        }
    } else if (type.form == TypeText::Form::list) {
        const bool is_fixed = is_found("^\\d$", type.length);
        const std::string key = writer_.variant("has_item", type.name);
        if (!is_fixed && (!type.length.empty() || !writer_.has_form(key) ||
                          (language_.has("headers") && type.name == "array")))
            return;
        const std::size_t count = !project_.number(type.parts[0]) ? 1
                                  : is_fixed                      ? std::stoul(type.length)
                                                                  : max_observed_items;
        for (std::size_t i = 0; i < count; ++i) {
            const std::string index = std::to_string(i);
            Observed item{fmt::format("{}[{}]", value.path, i),
                          writer_.form(writer_.variant("element", type.name),
                                       {{"value", value.expression}, {"index", index}}),
                          value.guards};
            if (!is_fixed)
                item.guards.push_back(writer_.form(key, {{"value", value.expression}, {"index", index}}));
            add(item, type.parts[0], depth + 1, found);
        }
    } else if (type.form == TypeText::Form::named) {
        if (language_.has("classes_only")) value.guards.push_back(presence_of(writer_, "", value.expression));
        add_fields(value, type, depth, found);
    }
}

void Observer::add_fields(const Observed& value, const TypeText& type, int depth,
                          std::vector<Observed>& found) const {
    const auto add_one = [&](const std::string& name, const std::string& field_type, const std::string& key) {
        add({fmt::format("{}.{}", value.path, name),
             writer_.form(key, {{"value", value.expression}, {"name", name}, {"type", field_type}}),
             value.guards},
            field_type, depth + 1, found);
    };
    const EngineType* engine = project_.engine_type(type);
    if (engine && engine->has_open_anchor && !project_.members(type.name, "getPosition").empty())
        return add_one("getPosition()", "Vector2f", "member");
    const Declaration* declared = project_.type_named(type.name);
    if (!engine) engine = project_.engine_base(type.name);
    if (engine && (!declared || declared->unit->origin != Unit::Origin::stand_in) &&
        (engine->make.empty() || is_among(engine->name, "Vec2 DVec2 IVec2 UVec2"))) {
        for (const auto& [field_type, name] : engine->parameters) add_one(name, field_type, "member");
    }
    for (const Declaration* field : project_.members(type.name)) {
        if (field->kind != Declaration::Kind::variable || field->is_static || !slice_.has(field)) continue;
        const bool is_generic = declared && std::ranges::count(declared->type_parameters, field->type) > 0;
        const bool is_component = field->is_implicit && language_.has("static_imports");
        add_one(field->name, is_generic ? std::string(language_.text("real")) : field->type,
                is_component                                              ? "component"
                : field->is_private && writer_.has_form("private_member") ? "private_member"
                                                                          : "member");
    }
    if (const auto made = plan_.usage->undeclared.find(type.name); made != plan_.usage->undeclared.end()) {
        for (const auto& [name, field] : made->second->fields)
            add_one(field->is_getter ? name + '_' : name, field->type, "member");
    }
}

void Observer::report(const std::vector<Observed>& values, const std::string& mark) const {
    for (const Observed& value : values) {
        const std::string path = fmt::format("{}{}{}", mark, value.is_flag ? "?" : "", value.path);
        const std::string line = writer_.form(value.is_flag ? "output_flag" : "output",
                                              {{"path", path}, {"value", value.expression}});
        const std::string guard = fmt::format("{}", fmt::join(value.guards, " && "));
        writer_.lines.push_back(guard.empty() ? line
                                              : writer_.form("if", {{"condition", guard}, {"body", line}}));
    }
}

}  // namespace graze::usercode
