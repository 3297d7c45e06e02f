#include <algorithm>
#include <iterator>
#include <optional>

#include "base/text.hpp"
#include "code/binding/usage_walker.hpp"

// How the walker follows fields, indices and calls.
namespace graze::usercode {
namespace {

/// Larger constant indices count as any index.
constexpr std::size_t max_tuple_index = 15;

bool is_number_method(std::string_view name) {
    return is_among(
        name,
        "abs sqrt powi powf pow min max hypot clamp floor ceil round signum sin cos tan atan2 sin_cos "
        "to_radians to_degrees mul_add toFixed is_nan recip into");
}

/// In instance mode p5's functions are methods. A vector has a `dist` too, which takes one argument.
bool is_sketch_call(const Language& language, const Use& object, std::string_view name,
                    std::size_t argument_count) {
    return is_among(name, language.text("sketch_functions")) && !object.is_local &&
           (object.type.empty() || is_found("^(: *)?[pP]5$", object.type)) &&
           argument_count >= (is_among(name, "dist min max mag pow") ? 2U : 1U);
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
    return project_.named(name);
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
    const TypeText type = project_.held(object.type);
    const bool is_named = type.form == TypeText::Form::named;
    if (project_.number(object.type) || (arguments && !is_named && is_number_method(name))) {
        mark_read({&object});
        return {};
    }
    if (arguments && arguments->size() == 2 && is_among(name, "test apply Invoke")) {
        object.is_callback = true;
        return {};
    }
    if (const auto listed = arguments && !is_named ? list_method(object, name, *arguments) : std::nullopt)
        return *listed;
    if (const EngineType* engine = project_.engine_type(type)) {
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

    if (const EngineType* base = is_named ? project_.engine_base(type.name) : nullptr) {
        for (const auto& [field_type, field] : base->parameters) {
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
    if (arguments && is_among(name, "into clone to_owned borrow")) return {&object};

    // A plug-in adds methods to its engine's class, and calls the engine's functions on `this`.
    const Declarations engines = project_.named(type.name);
    if (arguments && !engines.empty() && engines[0]->unit->origin == Unit::Origin::stand_in &&
        !project_.named(name).empty()) {
        return call_any(project_.named(name), {}, *arguments);
    }

    return undeclared_member(object, name, arguments);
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
    if (arguments && !arguments->empty()) {
        home->methods.emplace(name);
        return {};
    }
    const Expr* first_value = is_named ? first_value_of(project_, type.name, name) : nullptr;
    const auto label = std::ranges::find(type.labels, name);
    Use* field = field_of(*home, name,
                          made_up                      ? held_type(made_up->type).spelled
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
        if (!list->held.empty()) {
            const auto held = list->held.find(index ? std::to_string(*index) : "*");
            add_uses(values, held != list->held.end() ? held->second : list->held["*"]);
        } else if (project_.engine_type(type)) {
            mark_read({list});
        } else if (index && project_.type_named(type.name)) {
            if (!project_.members(type.name, std::to_string(*index)).empty()) {
                add_uses(values, member_of(*list, std::to_string(*index), nullptr));
            }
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
    const std::size_t base = project_.language().has("counts_from_one") ? 1 : 0;
    if (index.kind != Expr::Kind::number || index.text.empty() || index.text.size() > 2 ||
        !std::ranges::all_of(index.text, is_digit)) {
        return item(lists, std::nullopt);
    }
    const std::size_t position = std::stoul(std::string(index.text)) - base;
    return item(lists, position <= max_tuple_index ? std::optional(position) : std::nullopt);
}

std::optional<Uses> UsageWalker::list_method(Use& list, std::string_view name, const Arguments& arguments) {
    const auto elements = [&] { return item({&list}, std::nullopt); };
    if (is_among(name,
                 "iter into_iter slice copy clone concat reverse rev cycle skip chain copied cloned to_vec "
                 "stream duplicate ToArray ToList unwrap as_ref data collect")) {
        return Uses{&list};
    }
    if (is_among(name, "get at front back first last First Last elementAt") && arguments.size() <= 1)
        return elements();
    if (is_among(name, "push append push_back add Add emplace_back") && list.is_local) {
        for (const Uses& argument : arguments) add_uses(list.held["*"], argument);
        return Uses();
    }
    const bool is_list = project_.held(list.type).form == TypeText::Form::list;
    if (is_among(name, "push append extend insert") ||
        (is_list && is_among(name, "push_back add Add emplace_back clear Clear"))) {
        list.is_collector = list.is_collector || !list.has_parts() ||
                            is_found("^(out|result|contact|intersection|hit)", list.alias);
        return Uses();
    }
    if (is_among(name, "enumerate entries")) return call_builtin("enumerate", {{&list}});
    if (name == "zip" && !arguments.empty()) return call_builtin("zip", {{&list}, arguments[0]});
    if (is_among(name,
                 "map forEach some every any all filter find flatMap reduce fold for_each Select Any All") &&
        !arguments.empty()) {
        const bool folds = is_among(name, "reduce fold");
        Use* results = local();
        for (const Uses& argument : arguments) {
            add_uses(results->held["*"], call_lambdas(argument, folds ? Arguments{{}, elements()}
                                                                      : Arguments{elements(), {}, {&list}}));
        }
        return Uses{name == "filter" ? &list : results};
    }
    return std::nullopt;
}

std::optional<Uses> UsageWalker::call_builtin(std::string_view name, const Arguments& arguments) {
    if (arguments.empty()) return std::nullopt;
    if (is_among(name, "list tuple reversed sorted unpack iter asList")) return arguments[0];
    for (Use* use : arguments[0])
        use->is_type_tested = use->is_type_tested || is_among(name, "isinstance type hasattr");
    if (is_among(name, "len isinstance type hasattr typeof isArray assert")) return Uses();
    const bool counts = is_among(name, "enumerate ipairs pairs");
    if (!counts && name != "zip") return std::nullopt;
    Use* entry = local();
    entry->held["0"];
    for (std::size_t i = 0; i < (counts ? 1 : arguments.size()); ++i) {
        entry->held[std::to_string(counts ? 1 : i)] = item(arguments[i], std::nullopt);
    }
    Use* entries = local();
    entries->held["*"] = {entry};
    return Uses{entries};
}

Uses UsageWalker::call_lambdas(const Uses& lambdas, const Arguments& arguments) {
    Uses results;
    for (const Use* lambda : lambdas) {
        if (!lambda->literal || lambda->literal->kind != Expr::Kind::lambda) continue;
        const std::vector<Expr>& parts = lambda->literal->parts;
        Frame outer = frame();
        frame().results.clear();
        for (std::size_t i = 0; i + 1 < parts.size(); ++i) {
            for (const std::string_view name : names_bound_by(parts[i].parts[0])) frame().locals.erase(name);
            bind(parts[i].parts[0], i < arguments.size() ? arguments[i] : Uses(), parts[i].type, true);
        }
        add_uses(results, evaluate(parts.back()));
        add_uses(results, frame().results);
        frame() = std::move(outer);
    }
    return results;
}

Uses UsageWalker::call_any(const Declarations& functions, const Uses& self, const Arguments& arguments) {
    const auto fits = [&](const Declaration& function) {
        if (!function.accepts(arguments.size())) return false;
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            const TypeText wanted = project_.held(function.parameters[i].type);
            const bool wants_number = project_.number(function.parameters[i].type).has_value();
            if (arguments[i].empty() || arguments[i][0]->type.empty() || wanted.form != TypeText::Form::named)
                continue;
            const std::string& given = arguments[i][0]->type;
            if (wants_number
                    ? !project_.number(given)
                    : std::ranges::count(project_.lineage(project_.held(given).name), wanted.name) == 0) {
                return false;
            }
        }
        return true;
    };
    Declarations chosen;
    std::ranges::copy_if(functions, std::back_inserter(chosen),
                         [](const Declaration* one) { return one->has_body; });
    if (chosen.empty()) chosen = functions;
    std::erase_if(chosen, [](const Declaration* one) { return one->kind != Declaration::Kind::function; });
    if (std::ranges::any_of(chosen, [&](const Declaration* one) { return fits(*one); })) {
        std::erase_if(chosen, [&](const Declaration* one) { return !fits(*one); });
    }
    Uses results;
    for (const Declaration* function : chosen) {
        // A method of a class further up is overridden.
        if (function->owner == chosen[0]->owner || frame().function == chosen[0]) {
            add_uses(results, walk(*function, self, arguments));
        }
    }
    if (chosen.empty()) std::ranges::for_each(arguments, mark_read);
    return results;
}

Uses UsageWalker::construct(const std::string& type, const Arguments& arguments) {
    Use* made = local(type);
    const Declarations constructors = project_.constructors(project_.held(type).name);
    if (!project_.engine_type(project_.held(type))) call_any(constructors, {made}, arguments);
    for (const Uses& argument : arguments) {
        for (Use* use : argument) {
            if (!use->has_parts()) mark_read({use});
        }
    }
    if (!project_.is_known_type(type) && constructors.empty())
        usage_.unknown_calls.insert(project_.held(type).name);
    return {made};
}

/// For a callee that is no method of a value: a function, a class, or a member of a class or a module.
std::optional<Uses> UsageWalker::call_by_name(const Expr& callee, const Arguments& arguments) {
    const std::string name(callee.text);
    const bool is_member = callee.kind == Expr::Kind::member;
    const std::string scope = is_member ? std::string(callee.parts[0].text) : held_type(callee.type).name;
    if (name == "super" || scope == "super") return std::nullopt;
    const std::string owner = scope == "Self" ? frame().function->owner : project_.held(scope).name;
    Declarations functions = scope.empty() ? visible(name) : project_.members(owner, name);
    // A module may only list a function that is declared beside it.
    if (!scope.empty())
        std::erase_if(functions,
                      [](const Declaration* one) { return one->node->is("shorthand_property_identifier"); });
    if (!scope.empty() && functions.empty()) usage_.unknown_members.emplace(scope, name);
    if (!scope.empty() && functions.empty() && !project_.language().finds("known", scope)) {
        functions = project_.named(name);
    }
    if (project_.engine_type(read_type(name)) ||
        (!functions.empty() && project_.type_named(project_.held(name).name)) ||
        (!functions.empty() && functions[0]->is_constructor)) {
        return construct(name, arguments);
    }
    if (const EngineType* engine = project_.engine_type(read_type(scope));
        engine && !project_.language().has("typed")) {
        const auto known = engine->members.find(name);
        for (const Uses& argument : arguments)
            typed(argument, known != engine->members.end() ? known->second : "");
        return std::nullopt;
    }
    if (!functions.empty())
        return call_any(functions, scope.empty() || callee.kind == Expr::Kind::name ? frame().self : Uses(),
                        arguments);
    if (auto builtin = call_builtin(name, arguments)) return builtin;
    const bool may_be_getter = scope.empty() && arguments.empty() && project_.language().has("implicit_this");
    if (may_be_getter && !frame().self.empty() &&
        (project_.is_incomplete(frame().function->owner) ||
         project_.made_up(frame().function->owner, name))) {
        return member(frame().self, name, &arguments);
    }
    if (scope.empty() && !frame().self.empty() && project_.engine_base(frame().function->owner))
        member(frame().self, name, &arguments);
    usage_.unknown_calls.insert(scope.empty() ? name : scope);
    // The scope may be a package or a module.
    if (project_.language().has("lower_case_scopes") || project_.language().has("headers")) {
        if (!project_.language().finds("known", scope) && !project_.type_named(scope))
            usage_.unknown_calls.insert(name);
    }
    return std::nullopt;
}

Uses UsageWalker::evaluate_call(const Expr& expr) {
    const bool creates = expr.kind == Expr::Kind::create;
    Arguments arguments;
    for (std::size_t i = creates ? 0 : 1; i < expr.parts.size(); ++i)
        arguments.push_back(evaluate(expr.parts[i]));
    if (creates) return construct(expr.type == "Self" ? frame().function->owner : expr.type, arguments);

    const Expr& callee = expr.parts[0];
    if (callee.kind == Expr::Kind::member) {
        const Expr& object = callee.parts[0];
        const bool is_unknown = object.kind == Expr::Kind::name && !frame().locals.contains(object.text) &&
                                visible(object.text).empty();
        const Uses objects = is_value(object) ? evaluate(object) : Uses();
        if (!objects.empty()) return member(objects, callee.text, &arguments);
        const bool is_scope = object.kind == Expr::Kind::member || is_unknown || !is_value(object);
        if (const auto results = is_scope ? call_by_name(callee, arguments) : std::nullopt) return *results;
    } else if (callee.kind != Expr::Kind::name || frame().locals.contains(callee.text)) {
        const Uses functions = evaluate(callee);
        for (Use* function : functions) {
            if (function->is_local || arguments.size() != 2) continue;
            function->is_callback = true;
            std::ranges::for_each(arguments, mark_read);
        }
        if (!functions.empty()) return call_lambdas(functions, arguments);
    } else if (callee.text == "isinstance" && expr.parts.size() == 3) {
        note_class_test(arguments[0], expr.parts[2]);
        return {};
    } else if (const auto results = call_by_name(callee, arguments)) {
        return *results;
    }
    for (const Uses& argument : arguments) {
        mark_read(argument);
        for (Use* use : argument) use->in_arithmetic = use->in_arithmetic || is_number_method(callee.text);
    }
    return {};
}

}  // namespace graze::usercode
