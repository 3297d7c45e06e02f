#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "code/reader/compiler.hpp"
#include "code/reader/number_types.hpp"

namespace graze {

Term Compiler::cast(std::string_view type, const Term& value, TextRange range) {
    const std::optional<ValueType> target = number_type_named(type, range);
    if (!target)
        refuse(range, fmt::format("The reader cannot tell what numbers the type {} holds.", in_quotes(type)));
    const std::uint32_t operand = target == ValueType::boolean ? out_.truth(value) : out_.number(value);
    // Python's whole numbers have no end.
    if (dialect().is_python() && target == ValueType::i64)
        return number_term(out_.operation(Operator::truncate, {operand}, range), range);
    std::uint32_t result = out_.conversion(*target, operand, true, range);
    if (dialect().is_javascript() && target != ValueType::boolean)
        result = out_.conversion(ValueType::f64, result);
    return number_term(result, range);
}

const Function* Compiler::helper_for(const Syntax& call) const {
    const Syntax& callee = call.children[0];
    if (callee.kind != Kind::name && is_namespace(callee.children[0].text) &&
        callee.children[0].text != "math")
        return nullptr;
    std::vector<const Function*> named;
    for (const Function& each : parsed_.helpers) {
        if (each.name == callee.text) named.push_back(&each);
    }
    if (named.size() > 1 && dialect().is_c_family())
        std::erase_if(
            named, [&](const Function* each) { return each->parameters.size() + 1 != call.children.size(); });
    if (named.size() > 1)
        refuse(callee.range,
               fmt::format("Several functions are called {}, and the reader cannot choose among them.",
                           in_quotes(callee.text)));
    // Only Lua adds to `math`, and a helper may wrap the function that it is named after.
    const bool is_library = callee.kind != Kind::name && callee.children[0].text == "math";
    if (named.empty() || (is_library && !source().text.substr(0, named[0]->range.begin).ends_with("math.")))
        return nullptr;
    return named[0];
}

void Compiler::check_method(const Term& object, const Syntax& callee, const Builtin& builtin) const {
    if (dialect().is_plain()) return;
    if (object.is_bare_list || object.kind == Term::Kind::number)
        refuse(callee.range, fmt::format("In {}, {} has no method {}.", dialect().name(),
                                         written(object.range), callee.text));
    if (builtin.kind == Builtin::Kind::add || builtin.kind == Builtin::Kind::subtract)
        refuse(callee.range,
               fmt::format("In many libraries {} changes the vector that it is called on.", callee.text));
    if (callee.text == "length" && dialect().is_c_or_cpp() &&
        (source().text.find("glm") != std::string::npos || source().text.find("vec2") != std::string::npos))
        refuse(callee.range,
               "glm's v.length() is the number of its components, 2. Its size is glm::length(v).");
}

Term Compiler::call_builtin(const Syntax& syntax, std::string_view library, std::vector<Term> arguments) {
    const Syntax& callee = syntax.children[0];
    // In std::max<int>(…) the arguments become ints.
    if (const std::optional<ValueType> type = number_type_named(callee.type.name, callee.range)) {
        for (Term& each : arguments) each.x = out_.conversion(*type, out_.number(each), true);
    }
    const bool has_real = std::ranges::any_of(arguments, [this](const Term& each) {
        return each.kind != Term::Kind::number || !out_.is_whole(each.x);
    });
    const auto mentions = [this](std::string_view piece) {
        return source().text.find(piece) != std::string::npos;
    };
    if (callee.text == "abs" && library.empty() && has_real && dialect().is({FormulaLanguage::cpp})) {
        if (!mentions("using namespace") && !mentions("using std::abs") && !mentions("<math.h>") &&
            !mentions("<stdlib.h>")) {
            if (mentions("<cmath>") || mentions("<cstdlib>"))
                refuse(callee.range,
                       "Without std::, abs cuts off a fraction with some C++ compilers and keeps it with "
                       "others.");
            note_reading(
                readings(),
                "abs is taken to be std::abs. With some headers it is C's, which cuts off a fraction.");
        }
    }
    if (dialect().is_plain() && callee.text == "abs" && library.empty() && has_real &&
        (mentions("&&") || mentions("||")))
        note_reading(readings(),
                     "abs keeps a fraction. In C it cuts it off: choose the language to settle it.");

    Builtin builtin = builtin_for({library, callee.text, callee.range, has_real}, dialect(), readings());
    // Java's round gives an int for a float.
    if (builtin.gives == ValueType::i64 && dialect().is_c_family() && arguments.size() == 1 &&
        arguments[0].kind == Term::Kind::number && out_.type_of(arguments[0].x) != ValueType::f64)
        builtin.gives = ValueType::i32;
    const bool are_numbers =
        std::ranges::count(arguments, Term::Kind::number, &Term::kind) == std::ssize(arguments);
    if (dialect().is({FormulaLanguage::csharp}) && are_numbers && !arguments.empty()) {
        balance(arguments.front().x, arguments.back().x);
        // C# has no Abs for a uint.
        if (builtin.op == Operator::abs && out_.type_of(arguments[0].x) == ValueType::u32)
            builtin.gives = ValueType::i64;
    }
    if (builtin.kind == Builtin::Kind::vector) builtin.gives = whole_vector_type(callee.text);
    return out_.call(builtin, callee.text, std::move(arguments), syntax.range);
}

std::vector<Term> Compiler::arguments_of(const Syntax& call, bool is_builtin) {
    std::span<const Syntax> given = std::span(call.children).subspan(1);
    // `min([a, b, c])` and `std::min({a, b, c})`.
    const bool takes_list = is_builtin && is_one_of(call.children[0].text, {"min", "max"}) &&
                            dialect().may_be({FormulaLanguage::python, FormulaLanguage::cpp});
    if (takes_list && given.size() == 1 && given[0].is_list()) given = given[0].children;
    std::vector<Term> arguments;
    arguments.reserve(given.size());
    for (const Syntax& each : given) arguments.push_back(term(each));
    return arguments;
}

Term Compiler::call(const Syntax& syntax) {
    const Syntax& callee = syntax.children[0];
    const Function* const helper = helper_for(syntax);
    const std::optional<Builtin> builtin = builtin_named(callee.text);
    const bool is_of_one = helper == nullptr && syntax.children.size() == 2;
    if (is_of_one && callee.kind == Kind::name && (dialect().is_python() || dialect().is_plain()) &&
        (is_one_of(callee.text, {"list", "tuple", "sum", "any", "all"}) ||
         (is_one_of(callee.text, {"min", "max"}) && !syntax.children[1].is_list())))
        return gathered(callee.text, syntax.children[1], syntax.range);
    std::vector<Term> arguments;
    std::string_view library;
    if (callee.kind == Kind::member && helper == nullptr) {
        const Term object = term(callee.children[0]);
        if (const std::optional<Term> found = list_member(object, callee.text, &syntax, syntax.range))
            return *found;
        if (object.kind == Term::Kind::library) {
            library = object.name;
        } else if (syntax.children.size() == 1 && (part_named(callee.text) || !builtin)) {
            // A getter, such as a.getX().
            return member(object, callee.text, syntax.range, true);
        } else if (builtin) {
            check_method(object, callee, *builtin);
            arguments.push_back(object);
        }
    }
    if (helper == nullptr && !builtin && !names_number_type(callee.text) && callee.text != "static_cast") {
        const std::string advice = suggestion(callee.text, builtin_names());
        const std::string cause = fmt::format("The function {} is not known.", in_quotes(callee.text));
        if (!advice.empty()) throw FormulaError(callee.range, cause + advice);
        refuse(callee.range, cause + " Paste it above the test, or write out what it does.");
    }
    for (const Term& each : arguments_of(syntax, helper == nullptr)) arguments.push_back(each);
    if (is_of_one && callee.text == "len" && callee.kind == Kind::name && can_be_list(arguments[0])) {
        if (!dialect().may_be({FormulaLanguage::python, FormulaLanguage::gdscript}))
            refuse(callee.range, fmt::format("{} has no function len.", dialect().name()));
        return length_of(as_list(arguments[0]), count_type(), syntax.range);
    }

    if (helper != nullptr) return call_helper(*helper, arguments, syntax.range);
    if (builtin) return call_builtin(syntax, library, std::move(arguments));
    if (arguments.size() != 1)
        throw FormulaError(syntax.range, fmt::format("{} takes 1 argument.", callee.text));
    return cast(callee.text == "static_cast" ? callee.type.name : callee.text, arguments[0], syntax.range);
}

void Compiler::enter(const Function& function) {
    scope_ = constants_;
    // In Python, setting a name makes it the function's own.
    walk(function.body, [this](const Syntax& part, const Syntax*) {
        if (part.sets() && (dialect().is_python() || dialect().is_plain()))
            scope_.erase(part.children[0].text);
    });
    returned_ = {&function};
}

std::uint32_t Compiler::leave(Statements body, TextRange range) {
    const bool promises_value =
        dialect().is_c_family() && !is_one_of(returned_.function->returns.name, {"", "void"});
    const std::vector<std::optional<ValueType>>& types = returned_.types;
    const std::optional<ValueType> type =
        !types.empty() && std::ranges::count(types, types[0]) == std::ssize(types) ? types[0] : std::nullopt;
    if (promises_value) {
        // Reaching the end of such a function is as undefined as reading a variable that was never set.
        const std::uint32_t never_set = out_.load(out_.new_variable(range));
        body.push_back(out_.add({.kind = Instruction::Kind::answer, .operands = {never_set}}));
    }
    const std::uint32_t node =
        out_.add({.kind = Instruction::Kind::call,
                  .value = {dialect().is_javascript() ? ValueType::undefined : ValueType::null},
                  .operands = std::move(body),
                  .range = range});
    if (dialect().is_typed()) out_.program.nodes[node].type = type;
    return node;
}

Term Compiler::call_helper(const Function& helper, const std::vector<Term>& arguments, TextRange range) {
    constexpr std::size_t deepest_calls = 4;
    if (std::ranges::count(calls_, &helper) > 0 || calls_.size() == deepest_calls)
        refuse(range, fmt::format("Functions cannot call themselves, or each other more than {} deep.",
                                  deepest_calls));
    if (arguments.size() > helper.parameters.size() ||
        arguments.size() + helper.defaults.size() < helper.parameters.size()) {
        throw FormulaError(range,
                           fmt::format("{} takes {}, and has {}.", helper.name,
                                       counted(helper.parameters.size(), "argument"), arguments.size()));
    }
    callers_.push_back(std::move(scope_));
    const Returned outer_returned = returned_;
    const std::size_t outer_hidden = hidden_.size();
    calls_.push_back(&helper);
    enter(helper);
    // Within a loop, it must not find its variables as the last call left them.
    const auto first_own = static_cast<std::uint16_t>(out_.program.variable_count);
    Statements body;
    if (open_loops_ > 0) body.push_back(out_.add({.kind = Instruction::Kind::forget, .slot = first_own}));
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const Parameter& parameter = helper.parameters[index];
        declare(parameter.name, parameter.type);
        define(parameter.name, arguments[index], parameter.range, body, false);
    }
    for (const Syntax& each : std::span(helper.defaults).last(helper.parameters.size() - arguments.size()))
        statement(each, body);
    statement(helper.body, body);
    const std::optional<std::uint32_t> forgetting = open_loops_ > 0 ? std::optional(body[0]) : std::nullopt;
    const std::uint32_t x = leave(std::move(body), range);
    if (forgetting)
        out_.program.nodes[*forgetting].value.whole =
            static_cast<std::int64_t>(out_.program.variable_count - first_own);

    calls_.pop_back();
    hidden_.resize(outer_hidden);
    scope_ = std::move(callers_.back());
    callers_.pop_back();
    const Returned returned = std::exchange(returned_, outer_returned);
    const bool is_list = returned.sample.kind == Term::Kind::list;
    if (!returned.y && !is_list) return number_term(x, range);
    out_.program.nodes[x].is_list = is_list;
    Term result = returned.sample.with(x, returned.y ? out_.load(*returned.y) : 0, range);
    result.is_shared = true;
    return result;
}

}  // namespace graze
