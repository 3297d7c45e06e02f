#include "code/binding/result.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

#include "base/text.hpp"
#include "code/binding/enumerations.hpp"
#include "code/binding/naming.hpp"
#include "code/binding/vector_methods.hpp"

namespace graze::usercode {
namespace {

using ResultKind = ResultPlan::Kind;

constexpr std::array meanings{
    ResultMeaning{"true", "true, or anything but zero and null, is a hit",
                  "!=", [](double n) { return n != 0; }},
    ResultMeaning{"false", "false, zero or null is a hit", "==", [](double n) { return n == 0; }},
    ResultMeaning{"positive", "a result above zero is a hit", ">", [](double n) { return n > 0; }},
    ResultMeaning{"negative", "a result below zero is a hit", "<", [](double n) { return n < 0; }},
    ResultMeaning{"not-negative", "a result of zero or more is a hit", ">=", [](double n) { return n >= 0; }},
    ResultMeaning{"not-positive", "a result of zero or less is a hit", "<=", [](double n) { return n <= 0; }},
    ResultMeaning{"something", "any result but null or false is a hit", "", [](double) { return true; }},
};

bool is_boolean_constant(const Expr& expr) {
    return expr.kind == Expr::Kind::constant && is_among(folded(expr.text), "true false");
}

/// Of `LinesIntersect` and `SegmentsIntersect`, the second is about the shapes.
int likeness_to_answer(const Declaration* flag) {
    const std::string name = folded(flag->name);
    return (is_found("hit|colli|intersect|overlap|touch", name) ? 2 : 0) -
           (is_found("line|will|was|ray", name) ? 1 : 0);
}

void read_declared_result(const Project& project, const std::string& written, ResultPlan& plan) {
    const TypeText type = project.resolved(written);
    const auto is_flag = [&](const std::string& part) {
        const auto number = project.number(part);
        return number && number->kind == NumberFormat::Kind::flag;
    };
    const auto may_be_empty = [&](const std::string& part) {
        const TypeText::Form form = project.resolved(part).form;
        return form == TypeText::Form::holder || form == TypeText::Form::list;
    };
    if (type.form == TypeText::Form::holder && type.name != "reference") {
        plan.kind = ResultKind::maybe;
        plan.holder = type.name;
    } else if (const auto number = project.number(written)) {
        plan.kind = number->kind == NumberFormat::Kind::flag ? ResultKind::flag : ResultKind::number;
    } else if (type.form == TypeText::Form::list) {
        plan.kind = ResultKind::list;
        plan.holder = type.name;
    } else if (type.form == TypeText::Form::tuple && !type.parts.empty()) {
        auto answer = std::ranges::find_if(type.parts, is_flag);
        if (answer == type.parts.end()) answer = std::ranges::find_if(type.parts, may_be_empty);
        if (answer == type.parts.end()) return;
        read_declared_result(project, *answer, plan);
        plan.item = answer - type.parts.begin();
        plan.tuple_size = type.parts.size();
    } else if (type.name == "enum") {
        // Elsewhere only a name can say which value is the miss.
        if (project.language().has("headers")) plan.kind = ResultKind::number;
    } else if (type.name != "void" && type.form == TypeText::Form::named) {
        Declarations flags = project.members(type.name);
        std::erase_if(flags, [&](const Declaration* field) {
            return field->kind != Declaration::Kind::variable || field->is_static ||
                   !(is_flag(field->type) || (project.language().has("headers") && field->type == "int" &&
                                              likeness_to_answer(field) > 0));
        });
        if (!flags.empty()) {
            plan.kind = ResultKind::flag;
            plan.field = std::ranges::max(flags, {}, likeness_to_answer)->name;
            plan.has_other_flags = flags.size() > 1;
            return;
        }
        if (project.language().has("classes_only")) plan = {.kind = ResultKind::maybe, .holder = "pointer"};
    }
}

/// As in `return None, None`.
bool starts_with_null(const Expr* result) {
    return result->kind == Expr::Kind::list && !result->parts.empty() &&
           result->parts[0].kind == Expr::Kind::constant &&
           std::ranges::none_of(result->parts, is_boolean_constant);
}

void read_returned_literals(const Usage& usage, ResultPlan& plan) {
    for (const Expr* result : usage.results) {
        for (std::size_t i = 0; i < result->parts.size() && result->kind != Expr::Kind::lambda; ++i) {
            const Expr& part = result->parts[i];
            if (result->kind == Expr::Kind::list && is_boolean_constant(part)) plan.item = i;
            if (part.kind != Expr::Kind::pair || part.parts.empty()) continue;
            if (plan.field.ends_with('1') && part.text == plan.field.substr(0, plan.field.size() - 1) + '2')
                plan.second_field = part.text;
            if (!plan.field.empty()) continue;
            if (is_boolean_constant(part.parts[0]) ||
                is_among(part.parts[0].text, "hit collided colliding") ||
                is_among(folded(part.text),
                         "hit collided collides collision colliding iscolliding intersects overlaps")) {
                plan.field = part.text;
            }
        }
    }
    if (std::ranges::any_of(usage.results, starts_with_null)) plan.item = 0;
    // A script that returns null for a miss has no field to read then.
    if (std::ranges::any_of(usage.results,
                            [](const Expr* result) { return result->kind == Expr::Kind::constant; })) {
        plan.field.clear();
        plan.item.reset();
    }
}

/// The source text of a name, a member of a name, or a string. Otherwise empty.
std::string constant_text(const Expr& value) {
    if (value.kind == Expr::Kind::string)
        return is_found(R"(^[\w ]+$)", value.text) ? fmt::format("\"{}\"", value.text) : "";
    if (value.kind == Expr::Kind::member && value.parts[0].kind == Expr::Kind::name)
        return is_found("^[A-Z]", value.parts[0].text) ? fmt::format("{}.{}", value.parts[0].text, value.text)
                                                       : "";
    return value.kind == Expr::Kind::name && is_found("^[A-Z]", value.text) ? std::string(value.text) : "";
}

/// What the function may return. Empty unless each is a constant with a name, or a string.
Words named_results(const Declaration& function) {
    Words values;
    Names variables;
    visit_all(function.body, [&](const Expr& expr) {
        if (expr.kind != Expr::Kind::result || expr.parts.empty() || &expr == &function.body) return;
        const Expr& value = expr.parts.back();
        if (value.kind == Expr::Kind::name && constant_text(value).empty()) {
            variables.emplace(value.text);
        } else if (value.kind == Expr::Kind::choice) {
            for (const Expr& part : value.parts) {
                if (part.kind != Expr::Kind::binary) values.push_back(constant_text(part));
            }
        } else {
            values.push_back(constant_text(value));
        }
    });
    visit_all(function.body, [&](const Expr& expr) {
        if (expr.kind == Expr::Kind::assign && expr.parts.size() == 2 &&
            expr.parts[0].kind == Expr::Kind::name && variables.contains(expr.parts[0].text))
            values.push_back(constant_text(expr.parts[1]));
    });
    return std::ranges::count(values, "") > 0 ? Words() : values;
}

/// Empty unless just one of its results has a name such as `NONE`.
std::string named_miss(const Project& project, const Declaration& function) {
    if (project.language().has("typed") && project.resolved(function.type).form == TypeText::Form::holder)
        return {};
    const bool is_scalar = !project.language().has("typed") || project.number(function.type);
    const Words values = is_scalar ? named_results(function) : enumerators_of(project, function.type);
    Names misses;
    std::ranges::copy_if(values, std::inserter(misses, misses.end()), names_nothing);
    const auto is_apart = [](const std::string& value) {
        return is_among(folded(names_in(value).back()),
                        "clear free outside out apart separate separated disjoint");
    };
    if (misses.empty()) std::ranges::copy_if(values, std::inserter(misses, misses.end()), is_apart);
    return misses.size() == 1 ? *misses.begin() : "";
}

/// The source text of the one constant vector that it returns, where `!=` compares vectors. Otherwise empty.
std::string vector_miss(const Project& project, const Declaration& function, const Usage& usage) {
    const auto is_constant = [](const Expr* result) { return result->kind == Expr::Kind::constant; };
    if (!project.language().has("compares_vectors") || std::ranges::any_of(usage.results, is_constant))
        return {};
    Names misses;
    visit_all(function.body, [&](const Expr& expr) {
        const Node* value =
            expr.kind == Expr::Kind::result && expr.parts.size() == 1 ? expr.parts[0].node : nullptr;
        if (value &&
            is_found(R"(^[\w:.]*Vec\w*(\.|::)(INF|ZERO|[zZ]ero)$|^(new )?[\w:.]*\( *0[.0f]*, *0[.0f]* *\)$)",
                     value->text) &&
            lines_of(value->text).size() == 1)
            misses.emplace(value->text);
        if (value && is_found(R"(^\{ *0[.0f]*, *0[.0f]* *\}$)", value->text) &&
            lines_of(value->text).size() == 1 && is_vector_type_name(held_type(function.type).name))
            misses.insert(fmt::format("{}(0, 0)", function.type));
    });
    return misses.size() == 1 ? *misses.begin() : "";
}

/// Such as a depth or a gap, whose sign is the answer.
bool returns_difference(const Declaration& function) {
    const auto is_difference = [](const Expr& value) {
        return value.kind == Expr::Kind::binary && value.text == "-";
    };
    Names differences;
    bool found = false;
    visit_all(function.body, [&](const Expr& expr) {
        if (expr.parts.empty()) return;
        const Expr& value = expr.parts.back();
        if (expr.kind == Expr::Kind::assign && is_difference(value)) differences.emplace(expr.parts[0].text);
        if (expr.kind == Expr::Kind::result)
            found = found || is_difference(value) ||
                    (value.kind == Expr::Kind::name && differences.contains(value.text));
    });
    return found;
}

/// Whether a function's name says that true is no hit.
bool may_tell_apart(const Words& words) {
    if (has_any(words, "if or and axis")) return false;
    // In `inSafeZone` and `hitsFreeCell`, such a word is part of what is tested for.
    const bool is_free = has_any(words, "out off offscreen free clear safe") &&
                         !has_any(words, "in inside hit hits touch touches collides overlaps contains");
    return is_free || has_any(words, "apart separate separated disjoint outside no not miss misses");
}

bool returns_a_value(const Expr& expr) {
    if (expr.kind == Expr::Kind::result) return !expr.parts.empty();
    return expr.kind != Expr::Kind::lambda && std::ranges::any_of(expr.parts, returns_a_value);
}

}  // namespace

ResultPlan result_of(const Project& project, const Declaration& function, const Usage& usage) {
    const Words words = words_of(function.name);
    const bool tells_apart = may_tell_apart(words);
    if (std::string miss = named_miss(project, function); !miss.empty()) {
        return {.kind = ResultKind::flag,
                .miss = std::move(miss),
                .meanings = tells_apart ? Words{"false", "true"} : Words{"true"}};
    }
    if (std::string miss = vector_miss(project, function, usage); !miss.empty())
        return {
            .kind = ResultKind::flag, .miss = std::move(miss), .has_vector_miss = true, .meanings = {"true"}};
    ResultPlan plan;
    const bool is_declared = project.language().has("typed") && function.type != "auto";
    if (is_declared) {
        read_declared_result(project, function.type, plan);
        // Where null is the miss, there is no field to read.
        if (!plan.field.empty() && project.language().has("classes_only") &&
            std::ranges::count(usage.results, "null", &Expr::text) > 0)
            plan = {.kind = ResultKind::maybe, .holder = "pointer"};
    } else if (returns_a_value(function.body)) {
        const auto number = project.number(function.type);
        const bool is_flag =
            project.language().has("typed") || (number && number->kind == NumberFormat::Kind::flag);
        plan.kind = is_flag ? ResultKind::flag : ResultKind::any;
        if (!project.language().has("counts_from_one")) read_returned_literals(usage, plan);
        // TypeScript may name a class that has the answer as a field.
        const bool may_be_null = std::ranges::count(usage.results, Expr::Kind::constant, &Expr::kind) > 0;
        if (plan.field.empty() && !may_be_null && project.language().has("prototypes") &&
            project.type_named(function.type)) {
            ResultPlan declared;
            read_declared_result(project, function.type, declared);
            plan.field = declared.field;
            plan.has_other_flags = declared.has_other_flags;
        }
    }
    for (std::size_t i = 0; i < function.parameters.size() && plan.kind == ResultKind::none; ++i) {
        const auto number = project.number(function.parameters[i].type);
        if (!number || number->kind == NumberFormat::Kind::real || !usage.parameters[i]->is_written())
            continue;
        plan.kind = number->kind == NumberFormat::Kind::flag ? ResultKind::flag : ResultKind::number;
        plan.parameter = i;
    }

    const auto returns = [&](Expr::Kind kind) {
        return std::ranges::count(usage.results, kind, &Expr::kind) > 0;
    };
    const auto number = project.number(function.type);
    const bool returns_null = std::ranges::any_of(usage.results, [](const Expr* result) {
        return (result->kind == Expr::Kind::constant && !is_boolean_constant(*result)) ||
               starts_with_null(result);
    });
    const bool is_measure =
        (plan.kind == ResultKind::number && number && number->kind == NumberFormat::Kind::real) ||
        (plan.kind != ResultKind::flag && has_any(words, "distance dist depth penetration sdf"));
    if (words.size() > 1 && words[0] == "can" && is_among(words[1], "move walk place spawn go")) {
        plan.meanings = {"false"};
    } else if (tells_apart || is_found(R"(\breturn\b.*\bEXIT_SUCCESS\b)", function.node->text) ||
               has_any(words_of(plan.field), "error apart separate separated miss missed")) {
        plan.meanings = {"false", "true"};
    } else if (plan.kind == ResultKind::any && returns_null) {
        plan.meanings = {"something"};
    } else if (std::ranges::any_of(usage.results,
                                   [](const Expr* result) { return result->text.starts_with('-'); })) {
        plan.meanings = {"not-negative", "not-positive", "true"};
    } else if (is_measure) {
        plan.meanings = {"positive", "not-positive"};
    } else if ((plan.kind == ResultKind::any || plan.kind == ResultKind::number) &&
               returns_difference(function)) {
        plan.meanings = {"positive", "not-positive", "true"};
    } else if ((plan.kind == ResultKind::number || returns(Expr::Kind::number)) &&
               !is_found("colli|hit|overlap|intersect|touch|in|contain", folded(function.name))) {
        plan.meanings = {"true", "false"};
    } else {
        plan.meanings = {"true"};
    }
    return plan;
}

std::span<const ResultMeaning> result_meanings() { return meanings; }

const ResultMeaning* result_meaning_named(std::string_view name) {
    const auto index =
        std::ranges::find(meanings, folded(trimmed(name)), &ResultMeaning::name) - meanings.begin();
    return index == std::ssize(meanings) ? nullptr : &meanings[index];
}

}  // namespace graze::usercode
