#include "code/binding/usage.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "code/binding/naming.hpp"
#include "code/binding/usage_walker.hpp"

namespace graze::usercode {
namespace {

// Past these, the rest of the code is not followed. What is missed then shows as an unbound name when it
// runs.
constexpr std::size_t max_walk_steps = 100'000;
constexpr std::size_t max_walk_calls = 10;
constexpr std::size_t max_walk_depth = 400;
constexpr int max_walks = 5;
constexpr int max_walks_of_a_function = 200;

/// Whether a variable of the class `base` may hold one of the class `derived`.
bool may_hold(const Project& project, const std::string& base, const std::string& derived) {
    const Declaration* declared = project.type_named(base);
    return std::ranges::count(project.lineage(derived), base) > 0 ||
           is_among(base, "object Object any void") ||
           (declared && declared->inside && declared->inside->is("interface_type"));
}

/// Of a stand-in's variables, only the mouse is fed.
bool is_engines_own(const Declaration& one) {
    return one.unit->origin == Unit::Origin::stand_in && one.name != "mouse_position";
}

bool is_reference_parameter(const Declaration& function, std::string_view name) {
    const auto parameter = std::ranges::find(function.parameters, name, &Parameter::name);
    return parameter != function.parameters.end() &&
           (!parameter->mode.empty() || parameter->type.ends_with('&'));
}

}  // namespace

Use* UsageWalker::local(std::string type, const Expr* literal) {
    Use* use = usage_.make(std::move(type));
    use->is_local = true;
    use->literal = literal;
    return use;
}

/// Values that go where a type is declared have that type.
Uses UsageWalker::typed(Uses values, const std::string& type) {
    const TypeText held = project_.held(type);
    // Rust's `impl Iterator` names no type.
    if (held.form == TypeText::Form::unknown || held.spelled.starts_with("impl ")) return values;
    const auto number = project_.number(type);
    for (Use* use : values) {
        if (use->has_fixed_type || (use->literal && !use->type.empty())) continue;
        // Of two number types, the narrower converts to the wider without a cast.
        const auto before = project_.number(use->type);
        const bool is_narrower = number && before && before->kind == NumberFormat::Kind::real &&
                                 (number->kind == NumberFormat::Kind::whole || number->bits < before->bits);
        if (use->type.empty() || is_narrower) use->type = held_type(type).spelled;
    }
    if (values.empty() && !number) values.push_back(local(type));
    return values;
}

Uses UsageWalker::walk(const Declaration& function, const Uses& self, const std::vector<Uses>& arguments) {
    const bool is_recursive = std::ranges::count(frames_, &function, &Frame::function) > 0;
    if (is_recursive || frames_.size() >= max_walk_calls) return {};
    // An operator or an accessor that is called all over has soon shown what it does.
    if (++walks_[&function] > max_walks_of_a_function) {
        std::ranges::for_each(arguments, mark_read);
        return typed({}, function.type);
    }
    if (std::ranges::count(usage_.reached, &function) == 0) usage_.reached.push_back(&function);
    Frame entered{.function = &function, .self = self};
    // A macro sees the variables of its caller.
    if (function.node->is("preproc_function_def") && !frames_.empty()) entered.locals = frame().locals;
    frames_.push_back(std::move(entered));
    if (!function.receiver.empty()) frame().locals[function.receiver] = self;
    for (std::size_t i = 0; i < function.parameters.size(); ++i) {
        const Parameter& parameter = function.parameters[i];
        if (parameter.is_variadic && i < arguments.size() && arguments.size() > function.parameters.size()) {
            Use* gathered = local();
            for (std::size_t k = i; k < arguments.size(); ++k) add_uses(gathered->held["*"], arguments[k]);
            bind(parameter.pattern, {gathered}, "", true);
            continue;
        }
        const bool is_own = held_type(parameter.type).name == "Self";
        bind(parameter.pattern, i < arguments.size() ? arguments[i] : Uses(),
             is_own ? function.owner : parameter.type, true);
    }
    evaluate(function.body);
    Uses results = frame().results;
    frames_.pop_back();
    return function.is_constructor ? results
                                   : typed(results, function.type == "Self" ? function.owner : function.type);
}

void UsageWalker::bind(const Expr& pattern, const Uses& given, const std::string& type, bool declares) {
    const Uses values = typed(given, type);
    const bool is_new = declares && !project_.language().has("assignment_declares");
    // In JavaScript `self` is a name like any other.
    const bool is_name = pattern.kind == Expr::Kind::name || (is_new && pattern.kind == Expr::Kind::self);
    if (is_name && (declares || frame().locals.contains(pattern.text))) {
        Uses& held = frame().locals[pattern.text];
        if (is_new) held.clear();
        add_uses(held, values);
        if (values.size() == 1 && values[0]->alias.empty()) values[0]->alias = pattern.text;
    } else if (pattern.kind == Expr::Kind::list) {
        for (Use* use : values) use->is_unpacked = true;
        for (std::size_t i = 0; i < pattern.parts.size(); ++i)
            bind(pattern.parts[i], item(values, i), "", declares);
    } else if (pattern.kind == Expr::Kind::object) {
        for (const Expr& pair : pattern.parts) {
            if (!pair.parts.empty()) bind(pair.parts[0], member(values, pair.text, nullptr), "", declares);
        }
    } else if (declares && pattern.kind == Expr::Kind::other) {
        for (const Expr& part : pattern.parts) bind(part, values, "", true);
    } else {
        if (pattern.kind == Expr::Kind::member) {
            for (Use* object : evaluate(pattern.parts[0])) {
                if (object->is_local) add_uses(object->held[std::string(pattern.text)], values);
            }
        }
        for (Use* target : evaluate_target(pattern)) {
            target->is_assigned = true;
            if (!target->is_local && target->first != Use::First::read) add_uses(target->assigned, values);
            if (target->first == Use::First::untouched && std::ranges::count(values, target) == 0) {
                target->first = Use::First::written;
            }
        }
    }
}

Uses UsageWalker::evaluate_assignment(const Expr& expr) {
    const Expr& target = expr.parts[0];
    Uses values = expr.parts.size() > 1 ? evaluate(expr.parts[1]) : Uses();
    if (expr.text != "=") {
        const Uses old = evaluate_target(target);
        // A local that was copied from an input is not that input.
        const bool is_copy = target.kind == Expr::Kind::name && frame().locals.contains(target.text) &&
                             !is_reference_parameter(*frame().function, target.text);
        for (Use* use : old) use->is_assigned = use->is_assigned || !is_copy;
        add_uses(values, old);
        for (Use* use : values) {
            use->in_arithmetic = true;
            use->in_sum = use->in_sum || expr.text == "+=";
        }
        mark_read(values);
        return {};
    }
    // An assignment to a reference parameter is one to the caller's variable.
    const bool is_reference = is_reference_parameter(*frame().function, target.text);
    if (target.kind == Expr::Kind::name && is_reference && !expr.declares) {
        for (Use* use : frame().locals[target.text]) {
            use->is_assigned = true;
            if (use->first == Use::First::untouched) use->first = Use::First::written;
        }
        return values;
    }
    // `Vec2 v{1, 2}` and `Vec2 v(1, 2)` construct one.
    const bool is_initialiser = expr.parts.size() > 1 && expr.parts[1].kind == Expr::Kind::other;
    if (is_initialiser && expr.parts[1].parts.size() > 1 && project_.is_known_type(expr.type)) values.clear();
    bind(target, values, expr.type, expr.declares);
    return values;
}

Uses UsageWalker::variable_outside(const std::string& name, const Declaration* declared) {
    Use*& use = usage_.globals[name];
    if (!use) use = usage_.make(declared ? declared->type : "");
    if (declared && declared->enclosing_type()) use->static_member = declared;
    return {use};
}

/// What `owner.field` is a field of, where a script's `owner` is no plain variable. Its one `player` may hold
/// both its functions and its place, another module may hold the solids, and an object may come from a file
/// that is absent.
Uses UsageWalker::outside_object(const Expr& access) {
    const Language& language = project_.language();
    const std::string name(access.parts[0].text);
    if (access.parts[0].kind != Expr::Kind::name || language.text("assign_field").empty() ||
        frame().locals.contains(name) || language.finds("known", name))
        return {};
    const auto is_function = [](const Declaration* one) { return one->kind == Declaration::Kind::function; };
    if (std::ranges::any_of(project_.members(name, access.text), is_function)) return {};
    const bool is_own = name == frame().function->owner && frame().self.empty();
    const bool is_absent =
        project_.named(name).empty() && !project_.is_module(name) && is_found("^[a-z]", name);
    const bool holds_solids =
        project_.is_module(name) &&
        has_any(words_of(access.text), "walls solids platforms obstacles blocks colliders tiles grid map");
    if (!holds_solids && !(is_geometric_name(access.text) && (is_own || is_absent))) return {};
    Uses object = variable_outside(name, nullptr);
    object[0]->has_fixed_type = true;
    return object;
}

/// A class may keep a shape in static fields, as in `Mouse.x`. Empty for a constant.
Uses UsageWalker::static_field(const std::string& owner, std::string_view name) {
    const Language& language = project_.language();
    const Declarations declared =
        language.has("typed") && project_.type_named(owner) ? project_.members(owner, name) : Declarations();
    if (declared.empty() || declared[0]->kind != Declaration::Kind::variable || !declared[0]->is_static ||
        declared[0]->is_constant || is_engines_own(*declared[0]))
        return {};
    return variable_outside(filled(language.text("enumerator"), {{"type", owner}, {"name", name}}),
                            declared[0]);
}

Uses UsageWalker::evaluate_name(const Expr& expr) {
    if (const auto found = frame().locals.find(expr.text);
        found != frame().locals.end() && expr.type.empty()) {
        return found->second;
    }
    const Language& language = project_.language();
    const std::string name(expr.text);
    if (Uses other = static_field(held_type(expr.type).name, name); !other.empty()) return other;
    if (!frame().self.empty() && language.has("implicit_this") &&
        project_.made_up(frame().function->owner, name))
        return member(frame().self, name, nullptr);
    const Declarations declared = visible(name);
    if (!declared.empty()) {
        const Declaration& first = *declared[0];
        const bool is_field = !first.owner.empty() && !first.is_static && !frame().self.empty();
        if (is_field) return member(frame().self, name, nullptr);
        if (first.is_property) return walk(first, {}, {});
        const bool is_engines = is_engines_own(first);
        if (first.kind == Declaration::Kind::function && !first.is_constructor && !is_engines) {
            Use* value = local();
            value->function = &first;
            return {value};
        }
        if (first.kind != Declaration::Kind::variable || is_engines) return {};
        return variable_outside(name, &first);
    }
    if (name.empty() || !expr.type.empty() || language.finds("known", name)) return {};
    const bool is_constant =
        name.size() > 1 && std::ranges::none_of(name, [](char c) { return c >= 'a' && c <= 'z'; });
    for (const Declaration& import : frame().function->unit->declarations) {
        if (import.kind != Declaration::Kind::import || std::ranges::count(import.other_names, name) == 0)
            continue;
        if (!is_constant || language.finds("standard", import.node->text)) return {};
    }
    if (name[0] >= 'A' && name[0] <= 'Z' && !is_constant && !is_geometric_name(name)) {
        usage_.unknown_calls.insert(name);
        return {};
    }
    const bool may_be_field = language.has("implicit_this") && !frame().self.empty() && !is_constant;
    const EngineType* base = may_be_field ? project_.engine_base(frame().function->owner) : nullptr;
    if (base ? base->has_field(name) : may_be_field && project_.is_incomplete(frame().function->owner))
        return member(frame().self, name, nullptr);
    return variable_outside(name, nullptr);
}

Uses UsageWalker::evaluate_member(const Expr& expr) {
    const Expr& object = expr.parts[0];
    if (is_among(object.text, "window globalThis") && project_.language().has("prototypes"))
        return project_.named(expr.text).empty() ? variable_outside(std::string(expr.text), nullptr) : Uses();
    if (const std::string path = fmt::format("{}.{}", object.text, expr.text);
        project_.language().finds("device", path)) {
        Uses device = variable_outside(path, nullptr);
        device[0]->has_fixed_type = true;
        return device;
    }
    if (!is_value(object)) {
        if (Uses field = static_field(std::string(object.text), expr.text); !field.empty()) return field;
    }
    const Uses objects = is_value(object) ? evaluate(object) : Uses();
    return member(objects.empty() ? outside_object(expr) : objects, expr.text, nullptr);
}

Uses UsageWalker::evaluate_operator(const Expr& expr) {
    // `thing.box or thing` takes either, so one will do.
    if (is_among(expr.text, "|| or ??") && expr.parts[0].kind == Expr::Kind::member &&
        expr.parts.back().kind == Expr::Kind::name && expr.parts[0].parts[0].kind == Expr::Kind::name &&
        expr.parts[0].parts[0].text == expr.parts.back().text)
        return evaluate(expr.parts[0]);
    std::vector<Uses> operands;
    Uses all;
    for (const Expr& part : expr.parts) {
        operands.push_back(evaluate(part));
        add_uses(all, operands.back());
    }
    const std::string_view sign = expr.text;
    if (is_among(sign, "|| or ??") && expr.parts[0].kind == Expr::Kind::name &&
        expr.parts.back().kind == Expr::Kind::number) {
        for (Use* use : operands[0]) use->has_fallback = true;
    }
    if (expr.kind == Expr::Kind::choice || is_among(sign, "|| or ??")) return all;
    if (is_among(sign, "&& and ! not") && !project_.language().has("typed")) {
        // A whole argument is often only checked for null.
        if (expr.parts[0].kind == Expr::Kind::member) mark_read(operands[0]);
        for (Use* use : operands[0]) use->is_condition = true;
    }
    if (is_among(sign, "&& and")) return operands.back();
    if (is_among(sign, "in") || sign == "not in") {
        if (expr.parts.back().kind == Expr::Kind::call && expr.parts.back().parts[0].text == "range")
            typed(operands[0], "int");
        for (Use* use : operands.back()) use->has_two_indices = expr.parts[0].kind == Expr::Kind::list;
        return {};
    }
    if (is_among(sign, "instanceof is") && operands.size() == 2) note_class_test(operands[0], expr.parts[1]);
    for (Use* use : all) use->is_type_tested = use->is_type_tested || is_among(sign, "instanceof typeof");
    if (is_among(sign, "! not is instanceof typeof in #") || sign.starts_with("is ")) return {};
    if (expr.kind == Expr::Kind::unary && is_among(sign, "* &")) return all;
    if (is_among(sign, "== != === !== ~=")) {
        if (std::ranges::count(expr.parts, Expr::Kind::constant, &Expr::kind) > 0) return {};
        for (Use* use : all) use->in_equality = true;
        return {};
    }
    mark_read(all);
    for (Use* use : all) {
        use->in_arithmetic = true;
        use->in_sum = use->in_sum || sign == "+";
        use->in_difference = use->in_difference || (sign == "-" && expr.kind == Expr::Kind::binary);
    }
    // A sum of vectors is a vector, so what is done with it is done with them.
    std::erase_if(all, [](const Use* use) { return use->literal != nullptr; });
    if (!is_among(sign, "+ -")) {
        std::erase_if(all, [&](const Use* use) { return use->type.empty() || project_.number(use->type); });
    }
    if (!is_among(sign, "+ - * /")) return {};
    const auto vector =
        std::ranges::find_if(all, [&](const Use* use) { return project_.is_known_type(use->type); });
    return vector == all.end() ? all : typed(all, (*vector)->type);
}

void UsageWalker::note_class_test(const Uses& values, const Expr& type) {
    const std::string name(type.text);
    for (Use* use : values) {
        use->is_type_tested = true;
        if (!project_.language().has("typed") && project_.type_named(name) &&
            std::ranges::count(use->casts, name) == 0)
            use->casts.push_back(name);
    }
}

Uses UsageWalker::evaluate_cast(const Expr& expr) {
    Uses values = evaluate(expr.parts.back());
    mark_read(values);
    if (project_.number(expr.type)) return {};
    for (Use* use : values) use->is_type_tested = true;
    const std::string wanted = project_.held(expr.type).name;
    if (!project_.language().has("typed") || !project_.type_named(wanted)) return values;
    for (Use*& use : values) {
        const std::string own = project_.held(use->type).name;
        if (std::ranges::count(project_.lineage(own), wanted) > 0 || !may_hold(project_, own, wanted))
            continue;
        if (!use->is_narrowed && std::ranges::count(use->casts, expr.type) == 0)
            use->casts.push_back(expr.type);
        use = local(expr.type);
    }
    return values;
}

Uses UsageWalker::evaluate_collection(const Expr& expr) {
    // `{...box}` has the fields of `box`.
    if (expr.kind == Expr::Kind::object && expr.parts.size() == 1 && expr.node &&
        expr.node->of_type("spread_element"))
        return evaluate(expr.parts[0]);
    Use* made = local("", &expr);
    for (std::size_t i = 0; i < expr.parts.size(); ++i) {
        const Expr& part = expr.parts[i];
        const Uses values = evaluate(part);
        if (expr.text == "*" && i + 1 < expr.parts.size()) continue;
        if (expr.text != "*")
            made->held[part.kind == Expr::Kind::pair ? std::string(part.text) : std::to_string(i)] = values;
        add_uses(made->held["*"], values);
    }
    return {made};
}

Uses UsageWalker::evaluate_target(const Expr& expr) {
    if (expr.kind == Expr::Kind::name) return evaluate_name(expr);
    return expr.kind == Expr::Kind::member ? evaluate_member(expr) : evaluate(expr);
}

void UsageWalker::evaluate_loop(const Expr& expr) {
    Uses elements = item(evaluate(expr.parts[1]), std::nullopt);
    // Of several values, Lua gives a lone variable the first.
    if (project_.language().has("counts_from_one") && expr.parts[0].kind == Expr::Kind::name &&
        !elements.empty() && elements[0]->literal && elements[0]->held.contains("1") &&
        elements[0]->literal->node && elements[0]->literal->node->is("expression_list"))
        elements = item(elements, 0);
    bind(expr.parts[0], elements, expr.type, true);
    if (expr.parts.size() > 2) evaluate(expr.parts[2]);
}

Uses UsageWalker::evaluate(const Expr& expr) {
    using Kind = Expr::Kind;
    if (++steps_ > max_walk_steps || depth_ > max_walk_depth || skipped_.contains(expr.node)) return {};
    ++depth_;
    Uses values;
    switch (expr.kind) {
        case Kind::name:
        case Kind::member:
            values = evaluate_target(expr);
            for (const Use* place : Uses(values)) add_uses(values, place->assigned);
            break;
        case Kind::self:
            values = frame().locals.contains(expr.text) ? frame().locals[expr.text] : frame().self;
            break;
        case Kind::string: break;
        case Kind::number:
        case Kind::constant: values = {local("", &expr)}; break;
        case Kind::index: values = evaluate_index(expr); break;
        case Kind::call:
        case Kind::create: values = evaluate_call(expr); break;
        case Kind::cast: values = evaluate_cast(expr); break;
        case Kind::binary:
        case Kind::unary:
        case Kind::choice:
            values = evaluate_operator(expr);
            if (expr.kind == Kind::unary && expr.parts[0].kind == Kind::number) values = {local("", &expr)};
            break;
        case Kind::assign: values = evaluate_assignment(expr); break;
        case Kind::loop: evaluate_loop(expr); break;
        case Kind::lambda: values = evaluate_lambda(expr); break;
        case Kind::list:
        case Kind::object: values = evaluate_collection(expr); break;
        case Kind::other:
        case Kind::pair:
        case Kind::result:
            for (const Expr& part : expr.parts) values = evaluate(part);
            if (expr.kind == Kind::result) add_uses(frame().results, values);
            break;
    }
    --depth_;
    return values;
}

std::unique_ptr<Usage> usage_of(const Project& project, const Declaration& function) {
    auto usage = std::make_unique<Usage>();
    if (project.is_method(function)) usage->self = usage->make(function.owner);
    std::vector<Uses> arguments;
    for (const Parameter& parameter : function.parameters) {
        const std::string own = rewritten(parameter.type, {{"\\bSelf\\b", function.owner}});
        usage->parameters.push_back(usage->make(own));
        arguments.push_back({usage->parameters.back()});
        if (own.find('|') == std::string::npos) continue;
        for (const std::string& option : split(own, '|')) {
            if (project.type_named(held_type(option).name))
                usage->parameters.back()->casts.push_back(held_type(option).name);
        }
    }
    const bool is_typed = project.language().has("typed");
    const Statements skipped = project.asks_overlap ? aftermath_of(project, function) : Statements();
    // Each walk can learn types that lead the next one into more methods.
    for (int walks = 1;; ++walks) {
        usage->reached.clear();
        const Uses results = UsageWalker(project, *usage, skipped)
                                 .walk(function, usage->self ? Uses{usage->self} : Uses(), arguments);
        usage->results.clear();
        for (const Use* result : results) {
            if (result->is_local && !result->literal && project.is_known_type(result->type))
                usage->returns_object = true;
            if (result->literal) usage->results.push_back(result->literal);
        }
        if (walks == max_walks) break;
        if (narrow_types(project, *usage)) continue;
        if (is_typed ? walks >= 3 : !recognise_types(project, *usage) && walks > 1) break;
    }
    if (is_typed || project.language().has("file_is_class")) invent_types(project, *usage);
    return usage;
}

}  // namespace graze::usercode
