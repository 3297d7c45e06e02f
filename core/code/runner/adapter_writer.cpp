#include "code/runner/adapter_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "code/binding/naming.hpp"
#include "code/runner/call_writer.hpp"
#include "code/runner/observer.hpp"
#include "code/runner/response_checks.hpp"

namespace graze::usercode {
namespace {

/// The part of the result that is the answer.
std::string part_of_result(CodeWriter& writer, const CallPlan& plan, const WrittenCall& written) {
    const ResultPlan& result = plan.result;
    const std::string& call = written.call;
    if (result.parameter) {
        writer.statement("statement", {{"value", call}});
        return written.variables.at(*result.parameter + (plan.inputs.has_self ? 1 : 0));
    }
    if (!result.miss.empty()) {
        return writer.has_form("differs") ? writer.form("differs", {{"value", call}, {"other", result.miss}})
                                          : fmt::format("({} != {})", call, result.miss);
    }
    if (!result.field.empty() && !result.second_field.empty()) {
        writer.statement("variable", {{"name", "answer"}, {"value", call}});
        return writer.form("member", {{"value", "answer"}, {"name", result.field}}) + writer.form("and") +
               writer.form("member", {{"value", "answer"}, {"name", result.second_field}});
    }
    if (!result.field.empty()) return writer.form("member", {{"value", call}, {"name", result.field}});
    if (!result.item) return call;
    std::vector<std::string> names(std::max(result.tuple_size, *result.item + 1), "_");
    names[*result.item] = "answer";
    if (!writer.has_form("unpack"))
        return writer.form("item", {{"value", call}, {"index", std::to_string(*result.item)}});
    writer.statement("unpack", {{"names", fmt::format("{}", fmt::join(names, ", "))}, {"value", call}});
    return "answer";
}

/// For a result of a declared type, whether it is there, true or not empty.
std::string overlap_answer(CodeWriter& writer, const CallPlan& plan, const WrittenCall& call) {
    std::string value = part_of_result(writer, plan, call);
    if (plan.result.kind == ResultPlan::Kind::list)
        return writer.form(writer.variant("is_filled", plan.result.holder), {{"value", value}});
    if (plan.result.kind != ResultPlan::Kind::maybe) return value;
    return presence_of(writer, plan.result.holder, value);
}

void check_overlap(CodeWriter& writer, const Binding& binding, const WrittenCall& call, bool hit) {
    const CallPlan& plan = *binding.plan;
    const ResultMeaning& meaning = *result_meaning_named(binding.rows.back().value);
    std::string condition = overlap_answer(writer, plan, call);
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
}

/// By the last `private:` or the like before it.
bool is_hidden_in_class(const Declaration* member) {
    const Declaration* type = member->enclosing_type();
    if (!type || !type->inside) return false;
    bool is_hidden = type->node->is("class_specifier");
    for (const Node& entry : type->inside->children) {
        if (entry.begin < member->begin && entry.is("access_specifier"))
            is_hidden = !entry.text.starts_with("public");
    }
    return is_hidden;
}

/// Other languages' tests reach them by reflection.
bool uses_private_members(const CallPlan& plan) {
    if (plan.project.language().text("test.opens_private").empty()) return false;
    Declarations used = plan.project.members(plan.function->owner, plan.function->name);
    visit_inputs_in(plan.inputs.roots, [&](const Input& object) {
        for (const Input& part :
             object.constructor || object.engine_type ? std::vector<Input>() : object.parts)
            std::ranges::copy(plan.project.members(object.class_name, part.name), std::back_inserter(used));
    });
    return std::ranges::any_of(used, is_hidden_in_class);
}

}  // namespace

std::string write_adapter(const Binding& binding, const Slice& slice) {
    const CallPlan& plan = *binding.plan;
    CodeWriter writer(plan.project, false);
    const WrittenCall call = write_call(writer, plan, &slice, nullptr);
    if (plan.query == QueryKind::overlap) {
        const bool is_plain =
            plan.result.kind == ResultPlan::Kind::number || !plan.project.language().has("typed");
        writer.statement(is_plain ? "return" : "return_flag",
                         {{"value", overlap_answer(writer, plan, call)}});
    } else {
        const Observer observer(writer, plan, slice);
        const std::vector<Observed> inputs = observer.inputs(call);
        observer.report(inputs, "^");
        observer.report(observer.keep_result(call), "");
        observer.report(inputs, "");
        writer.statement("return", {{"value", "0"}});
    }
    return writer.finished("adapter");
}

std::string write_test(const Binding& binding, const CodeCase& one, const Expectation& expected,
                       const std::string& title) {
    const CallPlan& plan = *binding.plan;
    const Feeder::Fed fed = Feeder(binding).feed(one);
    CodeWriter writer(plan.project, true);
    if (uses_private_members(plan)) writer.statement("opens_private", {});
    const WrittenCall call = write_call(writer, plan, nullptr, &fed.numbers);
    Words words = words_of(plan.function->name);
    if (plan.query == QueryKind::overlap) {
        check_overlap(writer, binding, call, expected.hit);
    } else {
        check_response(writer, binding, call, fed, one.move.value_or(Vec2{}), expected);
    }
    words.emplace_back(plan.query == QueryKind::move ? "ends_rightly" : expected.hit ? "hits" : "misses");
    // A backslash could join the next line to the comment, or be a Unicode escape in Java.
    std::string comment = printable(title);
    std::ranges::replace(comment, '\\', '/');
    return writer.finished("test", fmt::format("{}", fmt::join(words, "_")), comment);
}

}  // namespace graze::usercode
