#include <algorithm>
#include <iterator>
#include <optional>

#include "base/text.hpp"
#include "code/binding/naming.hpp"
#include "code/binding/usage_walker.hpp"
#include "code/binding/vector_methods.hpp"

// How the walker follows fields and indices.
namespace graze::usercode {
namespace {

/// Larger constant indices count as any index.
constexpr std::size_t max_tuple_index = 15;

/// In instance mode p5's functions are methods. A vector has a `dist` too, which takes one argument.
bool is_sketch_call(const Language& language, const Use& object, std::string_view name,
                    std::size_t argument_count) {
    return is_among(name, language.text("sketch_functions")) && !object.is_local &&
           (object.type.empty() || is_found("^(: *)?[pP]5$", object.type)) &&
           argument_count >= (is_among(name, "dist min max mag pow") ? 2U : 1U);
}

/// As in `bounds.set(x, y, w, h)`. A vector is often set only now and then.
bool is_set_whole(const Use& object, const EngineType& type, std::string_view method) {
    return is_among(method, "set setBounds setRect") && object.first == Use::First::untouched &&
           type.parameters.size() > 2;
}

/// A constructor may make the value, or be given it under an annotation.
std::string type_of_first_value(const Project& project, const std::string& owner, const Expr& value) {
    for (const std::string& name : value.kind == Expr::Kind::name ? project.lineage(owner) : Words()) {
        for (const Declaration* constructor : project.constructors(name)) {
            const auto parameter = std::ranges::find(constructor->parameters, value.text, &Parameter::name);
            if (parameter != constructor->parameters.end() && project.is_known_type(parameter->type))
                return parameter->type;
        }
    }
    return constructed_type(project, value);
}

}  // namespace

bool is_number_method(std::string_view name) {
    return is_among(
        name,
        "abs sqrt powi powf pow min max hypot clamp floor ceil round signum sin cos tan atan2 sin_cos "
        "to_radians to_degrees mul_add toFixed is_nan recip into");
}

bool is_list_member(std::string_view name) {
    return is_among(name, "length size len count Length Count empty isEmpty is_empty Any");
}

Declarations UsageWalker::visible(std::string_view name) const {
    const Declaration& function = *frames_.back().function;
    if (project_.language().has("implicit_this")) {
        Declarations found = project_.members(function.owner, name);
        for (const Declaration* outer = function.enclosing_type(); found.empty() && outer;
             outer = outer->enclosing_type()) {
            found = project_.members(outer->name, name);
        }
        for (const Declaration& import : function.unit->declarations) {
            const std::vector<std::string> scope = found.empty() ? project_.static_scope(import) : Words();
            if (!scope.empty()) found = project_.members(scope.back(), name);
        }
        if (!found.empty()) return found;
    }
    const Declaration* own = project_.function_in(*function.unit, name);
    return own ? Declarations{own} : project_.named(name);
}

/// False for a class or a module, whose members are no one's input.
bool UsageWalker::is_value(const Expr& expr) const {
    if (expr.kind != Expr::Kind::name || frames_.back().locals.contains(expr.text)) return true;
    const Declarations declared = visible(expr.text);
    if (declared.empty()) return true;
    const bool is_module =
        project_.unit_of(*declared[0]) || !project_.members(std::string(expr.text)).empty();
    return declared[0]->is_property ||
           (declared[0]->kind == Declaration::Kind::variable && (!is_module || !declared[0]->type.empty()));
}

Use* UsageWalker::field_of(Use& object, std::string_view name, const std::string& type) {
    Use*& field = object.fields[std::string(name)];
    if (!field) field = usage_.make(type);
    if (field->type.empty()) field->type = type;
    field->is_local = object.is_local;
    return field;
}

Uses UsageWalker::member(const Uses& objects, std::string_view name, const Arguments* arguments) {
    if (arguments && !objects.empty() && is_among(folded(name), "add plus offset move move_ip translate")) {
        for (const Uses& argument : *arguments) {
            for (Use* use : argument) use->in_sum = true;
        }
    }
    Uses values;
    for (Use* object : objects) add_uses(values, member_of(*object, name, arguments));
    if (arguments && values.empty()) std::ranges::for_each(*arguments, mark_read);
    return values;
}

Uses UsageWalker::member_of(Use& object, std::string_view name, const Arguments* arguments) {
    if (const auto held = object.held.find(name); held != object.held.end()) return held->second;
    if (arguments && is_sketch_call(project_.language(), object, name, arguments->size())) {
        object.type = "GrazeSketch";
        object.has_fixed_type = true;
    }
    // pygame takes a sprite wherever it takes a rect.
    if (name == "rect" && object.type == "Rect" && !object.has_fixed_type && !object.is_local &&
        project_.engine_type(read_type("Rect"))) {
        object.type.clear();
        object.has_fixed_type = true;
        return {field_of(object, name, "Rect")};
    }
    const TypeText type = project_.held(object.type);
    const bool is_named = type.form == TypeText::Form::named;
    if (project_.number(object.type) || (arguments && !is_named && is_number_method(name))) {
        mark_read({&object});
        object.is_angle = object.is_angle || is_among(name, "sin cos sin_cos");
        return {};
    }
    if (arguments && arguments->size() == 2 && is_among(name, "test apply Invoke")) {
        object.is_callback = true;
        return {};
    }
    if (const auto listed = arguments && !is_named ? list_method(object, name, *arguments) : std::nullopt)
        return *listed;
    if (const EngineType* engine = project_.engine_type(type)) {
        if (arguments && is_set_whole(object, *engine, name)) object.is_scratch = true;
        mark_read({&object});
        object.engine_members.emplace(name);
        const auto known = engine->members.find(name);
        if (known != engine->members.end() && arguments && arguments->size() == 1)
            typed((*arguments)[0], known->second);
        if (!project_.type_named(type.name) || !project_.language().has("typed")) {
            const bool gives_vector = known != engine->members.end() && !known->second.empty() && !arguments;
            return gives_vector ? Uses{local(known->second)} : Uses();
        }
    }
    const Declarations declared = is_named ? project_.members(type.name, name) : Declarations();
    const auto variable = std::ranges::find(declared, Declaration::Kind::variable, &Declaration::kind);
    if (variable != declared.end() && (!arguments || declared.size() == 1)) {
        if ((*variable)->is_static) return {};
        // No object is of one of C#'s interfaces alone.
        if ((*variable)->node->is("property_declaration") && project_.type_named(type.name) &&
            project_.type_named(type.name)->node->is("interface_declaration"))
            object.is_abstract = true;
        const std::string& field_type = (*variable)->type;
        return {field_of(object, name,
                         field_type.empty() ? constructed_type(project_, (*variable)->body) : field_type)};
    }
    if (!declared.empty()) {
        // An earlier walk may have taken it for a field, before it knew the class.
        if (const auto mistaken = object.fields.find(name); mistaken != object.fields.end())
            object.fields.erase(mistaken);
        object.is_abstract = object.is_abstract || std::ranges::none_of(declared, &Declaration::has_body) ||
                             (declared[0]->parent && declared[0]->parent->node->is("trait_item"));
        if (std::ranges::none_of(declared, &Declaration::has_body) && arguments && !arguments->empty()) {
            object.abstract_work = name;
            // In `a.hits(b)`, b needs a class too.
            for (const Uses& argument : *arguments) {
                for (Use* use : argument) {
                    if (project_.held(use->type).name != type.name) continue;
                    use->is_abstract = true;
                    use->abstract_work = name;
                }
            }
        }
        return call_any(declared, {&object}, arguments ? *arguments : Arguments());
    }
    if (const Declarations extensions = arguments ? project_.extensions(name) : Declarations();
        !extensions.empty()) {
        Arguments all{{&object}};
        std::ranges::copy(*arguments, std::back_inserter(all));
        return call_any(extensions, {}, all);
    }
    if (arguments) usage_.unknown_members.emplace(type.name, name);

    if (const EngineType* base = is_named ? project_.engine_base(type.name) : nullptr)
        return inherited_member(object, *base, name, arguments);
    if (arguments && is_among(name, "into clone to_owned borrow")) return {&object};

    // A plug-in adds methods to its engine's class, and calls the engine's functions on `this`.
    const Declarations engines = project_.named(type.name);
    if (arguments && !engines.empty() && engines[0]->unit->origin == Unit::Origin::stand_in &&
        !project_.named(name).empty()) {
        return call_any(project_.named(name), {}, *arguments);
    }

    return undeclared_member(object, name, arguments);
}

/// A member that comes from `base`, a class of the toolchain's own.
Uses UsageWalker::inherited_member(Use& object, const EngineType& base, std::string_view name,
                                   const Arguments* arguments) {
    for (const auto& [field_type, field] : base.parameters) {
        if (!arguments && field == name) return {field_of(object, name, field_type)};
        if (arguments) mark_read({field_of(object, field, field_type)});
    }
    // As in `intersects(other)`.
    for (const Uses& argument : arguments ? *arguments : Arguments()) {
        const Arguments none;
        for (Use* use : argument) {
            if (project_.engine_base(project_.held(use->type).name)) member_of(*use, name, &none);
        }
    }
    return {};
}

/// `made` is what is known of the type of `object`, which nothing declares.
std::optional<Uses> UsageWalker::vector_method(Use& object, Use& made, std::string_view name,
                                               const Arguments* arguments) {
    const Language& language = project_.language();
    const TypeText type = project_.held(object.type);
    const VectorMethod* usual = usual_vector_method(type.name, name);
    if (!usual || usual->argument_count != (arguments ? arguments->size() : 0) ||
        language.text(arguments ? "vector_measure" : "vector_property").empty())
        return std::nullopt;
    // Where a method may change its object, `normalize` usually does.
    if (is_among(folded(name), "normalize normalise") && language.text("made_method").empty())
        return std::nullopt;
    made.vector_methods[std::string(name)] = arguments != nullptr;
    const bool has_capitals =
        is_found("^[A-Z]", name) && !language.has("headers") && !made.fields.contains("x");
    mark_read({&object, field_of(made, has_capitals ? "X" : "x", ""),
               field_of(made, has_capitals ? "Y" : "y", "")});
    if (arguments && !arguments->empty())
        mark_read(usual->takes_number ? (*arguments)[0] : typed((*arguments)[0], type.spelled));
    return usual->second_value.empty() ? Uses() : Uses{local(type.spelled)};
}

Uses UsageWalker::undeclared_member(Use& object, std::string_view name, const Arguments* arguments) {
    const TypeText type = project_.held(object.type);
    const bool is_named = type.form == TypeText::Form::named;
    const Declaration* made_up = project_.made_up(type.name, name);
    const Declaration* declared = project_.type_named(type.name);
    const bool declares_fields = project_.language().has("typed") ||
                                 (project_.language().has("file_is_class") &&
                                  (type.name == wrapper_class || (declared && declared->is_script())));
    Use* home = &object;
    if (is_named && declares_fields) {
        if (!made_up && (!project_.is_incomplete(type.name) || project_.is_standard_type(type))) return {};
        Use*& shared = usage_.undeclared[made_up ? made_up->owner : type.name];
        if (!shared) shared = usage_.make(made_up ? made_up->owner : type.spelled);
        home = shared;
    }
    if (const auto results =
            home != &object && !declared ? vector_method(object, *home, name, arguments) : std::nullopt)
        return *results;
    // jQuery's `outerWidth(true)` is a getter too.
    const bool is_switched_getter =
        arguments && arguments->size() == 1 && !declares_fields && is_size_name(name) &&
        (*arguments)[0].size() == 1 && (*arguments)[0][0]->literal &&
        (*arguments)[0][0]->literal->kind == Expr::Kind::constant && project_.language().has("prototypes");
    if (arguments && !arguments->empty() && !is_switched_getter) {
        home->methods.emplace(name);
        return {};
    }
    const Expr* first_value = is_named ? first_value_of(project_, type.name, name) : nullptr;
    const auto label = std::ranges::find(type.labels, name);
    const Words named_type = groups_of(project_.language().text("typed_getter"), name);
    Use* field = field_of(*home, name,
                          made_up                      ? held_type(made_up->type).spelled
                          : !named_type.empty()        ? named_type[0]
                          : label != type.labels.end() ? type.parts[label - type.labels.begin()]
                          : first_value ? type_of_first_value(project_, type.name, *first_value)
                                        : "");
    field->is_getter = field->is_getter || (arguments != nullptr && !(made_up && made_up->is_property));
    return {field};
}

Uses UsageWalker::item(const Uses& lists, std::optional<std::size_t> index) {
    Uses values;
    for (Use* list : lists) {
        const TypeText type = project_.held(list->type);
        const bool is_c_array =
            project_.language().has("headers") && project_.resolved(list->type).name == "pointer";
        if (!list->held.empty()) {
            const auto held = list->held.find(index ? std::to_string(*index) : "*");
            add_uses(values, held != list->held.end() ? held->second : list->held["*"]);
        } else if (project_.engine_type(type) && !is_c_array) {
            mark_read({list});
        } else if (index && project_.type_named(type.name) && !is_c_array) {
            // A struct or a named tuple comes apart into its fields, in order.
            Declarations fields = project_.members(type.name);
            std::erase_if(fields, [](const Declaration* one) {
                return one->kind != Declaration::Kind::variable || one->is_static;
            });
            if (*index < fields.size() && (list->is_unpacked || fields[*index]->is_implicit))
                add_uses(values, member_of(*list, fields[*index]->name, nullptr));
            mark_read({list});
        } else {
            const bool is_pointer =
                project_.resolved(list->type).name == "pointer" &&
                (type.form != TypeText::Form::list || type.spelled.find("@[") != std::string::npos) &&
                type.form != TypeText::Form::tuple;
            const bool is_tuple = type.form == TypeText::Form::tuple && index && *index < type.parts.size();
            Use*& part = index ? list->items[*index] : list->element;
            if (!part) part = usage_.make();
            if (!part->has_fixed_type && (is_pointer || is_tuple || type.form == TypeText::Form::list)) {
                part->type =
                    is_pointer ? project_.resolved(list->type).parts[0] : type.parts[is_tuple ? *index : 0];
                part->has_fixed_type = true;
            }
            part->is_local = list->is_local;
            add_uses(values, {part});
        }
    }
    return values;
}

Uses UsageWalker::evaluate_index(const Expr& expr) {
    Uses lists = evaluate(expr.parts[0]);
    if (expr.parts.size() < 2) return lists;
    const Expr& index = expr.parts[1];
    mark_read(evaluate(index));
    if (expr.text == ":") return lists;
    for (Use* list : lists) list->has_two_indices = list->has_two_indices || expr.text == ",";
    if (index.kind == Expr::Kind::string) {
        for (Use* list : lists) list->is_keyed = true;
        return member(lists, index.text, nullptr);
    }
    // As in `for (const axis of ["x", "y"])`.
    if (index.kind == Expr::Kind::name && !project_.language().has("typed") &&
        is_found(R"(["']x["'], *["']y["'])",
                 index.text == "axis" ? frame().function->unit->text : frame().function->node->text)) {
        Uses fields = member(lists, "x", nullptr);
        add_uses(fields, member(lists, "y", nullptr));
        visit_all(frame().function->body, [&](const Expr& key) {
            if (key.kind == Expr::Kind::string && is_geometric_name(key.text))
                add_uses(fields, member(lists, key.text, nullptr));
        });
        for (Use* list : lists) list->is_keyed = true;
        return fields;
    }
    const std::size_t base = project_.language().has("counts_from_one") ? 1 : 0;
    if (index.kind != Expr::Kind::number || index.text.empty() || index.text.size() > 2 ||
        !std::ranges::all_of(index.text, is_digit)) {
        return item(lists, std::nullopt);
    }
    const std::size_t position = std::stoul(std::string(index.text)) - base;
    return item(lists, position <= max_tuple_index ? std::optional(position) : std::nullopt);
}

}  // namespace graze::usercode
