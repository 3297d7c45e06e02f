#include <algorithm>
#include <iterator>
#include <optional>

#include "base/text.hpp"
#include "code/binding/usage_walker.hpp"
#include "code/binding/vector_methods.hpp"

// How the walker follows calls.
namespace graze::usercode {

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
    if (is_among(name, "windows chunks")) {
        Use* run = local();
        run->held["*"] = elements();
        Use* runs = local();
        runs->held["*"] = {run};
        return Uses{runs};
    }
    const auto is_function = [](const Uses& argument) { return !argument.empty() && argument[0]->function; };
    const bool takes_function =
        is_among(name,
                 "map forEach some every any all filter find flatMap reduce fold for_each Select Any All") ||
        ((is_list || list.element || !list.held.empty()) && std::ranges::any_of(arguments, is_function));
    if (takes_function && !arguments.empty()) {
        Uses functions;
        for (const Uses& argument : arguments) add_uses(functions, argument);
        if (is_among(name, "reduce fold Aggregate")) {
            Use* results = local();
            results->held["*"] = call_lambdas(functions, {{}, elements()});
            return Uses{results};
        }
        Use* results = mapped(list, functions);
        if (is_among(name, "flatMap flat_map SelectMany"))
            results->held = {{"*", item(results->held["*"], {})}};
        return Uses{is_among(name, "filter Where OrderBy sorted") ? &list : results};
    }
    return std::nullopt;
}

std::optional<Uses> UsageWalker::call_builtin(std::string_view name, const Arguments& arguments) {
    if (arguments.empty()) return std::nullopt;
    // After sorting, any item may be any element.
    if (name == "sorted" && arguments[0].size() == 1 && arguments[0][0]->held.contains("0")) {
        Use* list = local();
        list->held["*"] = item(arguments[0], std::nullopt);
        return Uses{list};
    }
    if (is_among(name, "of asList") && arguments.size() > 1) {
        Use* list = local();
        for (const Uses& argument : arguments) add_uses(list->held["*"], argument);
        return Uses{list};
    }
    if (is_among(name,
                 "list tuple reversed sorted unpack iter asList stream asarray deepcopy structuredClone"))
        return arguments[0];
    if (name == "map" && arguments.size() == 2 && !arguments[1].empty())
        return Uses{mapped(*arguments[1][0], arguments[0])};
    if (name == "assign" && project_.language().has("prototypes")) return arguments.back();
    // It takes only whole numbers.
    if (name == "range") {
        for (const Uses& argument : arguments) typed(argument, "int");
    }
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

Uses UsageWalker::evaluate_lambda(const Expr& expr) {
    Use* lambda = local("", &expr);
    lambda->function = frame().function;
    lambda->captured = frame().locals;
    lambda->captured_self = frame().self;
    // It may be handed to something that is not followed, and still read the inputs around it. In Lua a loop
    // may call it for each element.
    if (Uses results = call_lambdas({lambda}, {}); !results.empty()) lambda->held["*"] = std::move(results);
    return {lambda};
}

Use* UsageWalker::mapped(Use& list, const Uses& functions) {
    Use* results = local();
    results->held["*"] = call_lambdas(functions, {item({&list}, std::nullopt), {}, {&list}});
    // As in `const [p, q] = [a, b].map(edges)`.
    for (const auto& [place, values] : std::map(list.held)) {
        if (is_found(R"(^\d$)", place)) results->held[place] = call_lambdas(functions, {values});
    }
    return results;
}

Uses UsageWalker::call_lambdas(const Uses& lambdas, const Arguments& arguments) {
    Uses results;
    for (const Use* lambda : lambdas) {
        if (!lambda->function) continue;
        if (!lambda->literal) {
            add_uses(results, walk(*lambda->function, frame().self, arguments));
            continue;
        }
        const std::vector<Expr>& parts = lambda->literal->parts;
        Frame outer = frame();
        if (lambda->function != outer.function)
            frame() = {
                .function = lambda->function, .self = lambda->captured_self, .locals = lambda->captured};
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
        for (std::size_t i = 0; i < std::min(arguments.size(), function.parameters.size()); ++i) {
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
    std::erase_if(chosen, [](const Declaration* one) {
        return one->kind != Declaration::Kind::function && one->parameters.empty();
    });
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
    const EngineType* engine = project_.engine_type(project_.held(type));
    if (!engine) call_any(constructors, {made}, arguments);
    // pygame's `Rect` drops fractions.
    if (engine && !project_.language().has("typed") && engine->parameters.size() == arguments.size()) {
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            if (engine->parameters[i].first == "int") typed(arguments[i], "int");
        }
    }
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
    // A script's class may have a static method and a plain one of the same name.
    if (is_member && std::ranges::any_of(functions, &Declaration::is_static))
        std::erase_if(functions, [](const Declaration* one) { return !one->is_static; });
    if (!scope.empty() && functions.empty()) usage_.unknown_members.emplace(scope, name);
    if (!scope.empty() && functions.empty() && !project_.language().finds("known", scope)) {
        functions = project_.named(name);
        const Unit* module = project_.module_in(*frame().function->unit, scope);
        for (const auto& unit : project_.units()) {
            const Declaration* there = project_.function_in(*unit, name);
            if (there && unit.get() != frame().function->unit &&
                (module ? unit.get() == module : std::ranges::count(names_in(unit->name), scope) > 0))
                functions = {there};
        }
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
    // As after Lua's `local unpack = table.unpack`.
    if (!functions.empty() && functions[0]->kind == Declaration::Kind::variable) {
        if (auto builtin = call_builtin(name, arguments)) return builtin;
    }
    // `Vec::dot(a, b)` is `a.dot(b)`.
    const auto takes_object_first = [&](const Declaration* one) {
        return project_.is_method(*one) && one->parameters.size() + 1 == arguments.size();
    };
    if (!scope.empty() && !functions.empty() && std::ranges::all_of(functions, takes_object_first))
        return call_any(functions, arguments[0], {arguments.begin() + 1, arguments.end()});
    if (!functions.empty())
        return call_any(functions, scope.empty() || callee.kind == Expr::Kind::name ? frame().self : Uses(),
                        arguments);
    if (auto builtin = call_builtin(name, arguments)) return builtin;
    if (project_.language().has("headers") && is_vector_type_name(name) && arguments.size() == 2)
        return construct(scope.empty() ? name : fmt::format("{}::{}", scope, name), arguments);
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

/// For `list.get(0)` and Python's `table.get("x")`.
std::optional<Uses> UsageWalker::part_by_key(const Uses& objects, const Expr& call) {
    const auto is_plain = [&](const Use* object) {
        return project_.held(object->type).form != TypeText::Form::named;
    };
    if (objects.empty() || call.parts.size() < 2 || !is_among(call.parts[0].text, "get at") ||
        !std::ranges::all_of(objects, is_plain))
        return std::nullopt;
    const Expr& key = call.parts[1];
    if (key.kind == Expr::Kind::number && is_found("^[0-3]$", key.text) && call.parts.size() == 2)
        return item(objects, static_cast<std::size_t>(key.text[0] - '0'));
    if (key.kind != Expr::Kind::string || project_.language().text("keyed_record").empty())
        return std::nullopt;
    for (Use* object : objects) object->is_keyed = true;
    return member(objects, key.text, nullptr);
}

/// Shares the parameters that are left between the lists in `f(*a, *b)`.
UsageWalker::Arguments UsageWalker::spread_out(const Expr& call, Arguments arguments) {
    const auto is_spread = [](const Expr& part) {
        return part.node && part.node->is("list_splat spread_element");
    };
    const auto spreads = static_cast<std::size_t>(std::ranges::count_if(call.parts, is_spread));
    const Declarations callees =
        spreads > 0 && call.parts[0].kind == Expr::Kind::name ? visible(call.parts[0].text) : Declarations();
    if (callees.empty() || callees[0]->parameters.size() <= arguments.size()) return arguments;
    const std::size_t each = (callees[0]->parameters.size() - (arguments.size() - spreads)) / spreads;
    Arguments all;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (!is_spread(call.parts[i + 1])) all.push_back(arguments[i]);
        for (std::size_t k = 0; k < each && is_spread(call.parts[i + 1]); ++k)
            all.push_back(item(arguments[i], k));
    }
    return all;
}

Uses UsageWalker::evaluate_call(const Expr& expr) {
    const bool creates = expr.kind == Expr::Kind::create;
    Arguments arguments;
    for (std::size_t i = creates ? 0 : 1; i < expr.parts.size(); ++i)
        arguments.push_back(evaluate(expr.parts[i]));
    if (creates) return construct(expr.type == "Self" ? frame().function->owner : expr.type, arguments);

    arguments = spread_out(expr, std::move(arguments));
    const Expr& callee = expr.parts[0];
    if (arguments.size() == 1 && arguments[0].size() == 1 &&
        is_among(folded(callee.text), "sin cos sinf cosf sincos"))
        arguments[0][0]->is_angle = true;
    if (callee.kind == Expr::Kind::member) {
        const Expr& object = callee.parts[0];
        // Lua's `Box.super.hits(self, other)`.
        const bool passes_self =
            object.kind == Expr::Kind::member && object.text == "super" && !arguments.empty();
        if (passes_self || (object.node && is_among(object.node->text, "super super() base") &&
                            !frame().locals.contains("base"))) {
            const std::string& own = frame().function->owner;
            Declarations inherited = project_.members(own, callee.text);
            std::erase_if(inherited, [&](const Declaration* one) { return one->owner == own; });
            if (!inherited.empty())
                return call_any(inherited, frame().self,
                                {arguments.begin() + (passes_self ? 1 : 0), arguments.end()});
        }
        const bool is_unknown = object.kind == Expr::Kind::name && !frame().locals.contains(object.text) &&
                                visible(object.text).empty();
        const Uses objects = is_value(object) ? evaluate(object) : Uses();
        // In a static method, `this` and `cls` are the class.
        if (object.kind == Expr::Kind::self ? objects.empty() : object.text == "cls")
            return call_any(project_.members(frame().function->owner, callee.text), {}, arguments);
        if (const auto part = part_by_key(objects, expr)) return *part;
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
