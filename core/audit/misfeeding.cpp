#include "audit/misfeeding.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "audit/conventions.hpp"
#include "audit/side_inputs.hpp"
#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "code/binding/call_plan.hpp"
#include "code/binding/fixed_sizes.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

/// Of its right answers, code that has a shape in another place gets more than this wrong each way.
constexpr double two_sided_share = 0.04;
/// For each overlap that it misses, code that has a shape far away finds fewer than this by chance.
constexpr double stray_hit_share = 0.12;

/// A wrong answer is the code's own only if it does not depend on what Graze guessed.
void require_idle_guesses(CodeRunner& runner, Binding binding, const std::vector<CodeAnswer>& first,
                          const std::string& file) {
    if (binding.guessed.empty()) return;
    // A list that nothing feeds is empty, whatever its numbers are.
    for (const std::size_t row : binding.guessed) {
        if (usercode::is_in_list(binding.rows[row].name))
            throw Failure({file, 0, 0, "it is wrong while that list is empty"});
    }
    for (const char* value : {"0", "1", "100"}) {
        for (const std::size_t row : binding.guessed) binding.rows[row].value = value;
        // A value that turns the test off shows nothing.
        if (gives_other_hits(plain_answers(runner, binding), first))
            throw Failure({file, 0, 0, "its answers depend on that"});
    }
}

/// Code that always gives one answer has more likely been given the wrong object than been written so.
void require_both_answers(const Binding& binding, const std::vector<CodeAnswer>& answers,
                          const std::string& file) {
    const auto count = [&](CodeAnswer::Kind kind) {
        return std::ranges::count(answers, kind, &CodeAnswer::kind);
    };
    if (count(CodeAnswer::Kind::hit) > 0 && count(CodeAnswer::Kind::miss) == 0 &&
        (hides_state(binding) || !binding.guessed.empty() || binding.plan->has_fixed_sizes ||
         returns_objects(*binding.plan))) {
        throw Failure(
            {file, 0, 0,
             "nothing was checked, because it never reports a miss. It may go by a list or a field that "
             "Graze has not set. Check the binding, or take over the adapter"});
    }
    if (count(CodeAnswer::Kind::hit) > 0) return;
    const auto crash = std::ranges::find(answers, CodeAnswer::Kind::crash, &CodeAnswer::kind);
    if (crash != answers.end() && (count(CodeAnswer::Kind::miss) == 0 || rests_on_guesses(binding))) {
        throw Failure({file, crash->line, 0,
                       "nothing was checked, because it ends in " + printable(crash->detail) +
                           ", and never gets as far as a hit. The code may need something from outside this "
                           "file, or another binding"});
    }
    if (count(CodeAnswer::Kind::miss) > 0 && rests_on_guesses(binding)) {
        throw Failure({file, 0, 0,
                       "nothing was checked, because it never reports a hit. It may go by a type, a tag or a "
                       "flag that Graze has not set. "
                       "Check the binding, or take over the adapter"});
    }
}

struct Tally {
    /// The right answers.
    double hits = 0, misses = 0;
    double missed = 0, phantoms = 0;
};

Tally tally_of(const AuditSubject& subject, const std::vector<CodeAnswer>& answers) {
    Tally tally;
    for (std::size_t index = 0; index < answers.size(); ++index) {
        const bool is_hit = answers[index].kind == CodeAnswer::Kind::hit;
        if (!is_hit && answers[index].kind != CodeAnswer::Kind::miss) continue;
        if (subject.query.judge(subject.make_case(CaseSort::plain, index), answers[index]) == Fault::none) {
            ++(is_hit ? tally.hits : tally.misses);
        } else {
            ++(is_hit ? tally.phantoms : tally.missed);
        }
    }
    return tally;
}

/// Code that finds hardly any overlap may move a shape by something that the rest of the game holds, such as
/// the screen's height.
void require_hits_in_place(const Binding& binding, const Tally& tally, const std::string& file) {
    const bool reads_game = rests_on_guesses(binding) || !binding.plan->usage->globals.empty();
    if (!reads_game || tally.hits == 0 || tally.hits > stray_hit_share * tally.missed) return;
    throw Failure({file, 0, 0,
                   "nothing was checked, because it finds hardly any overlap where Graze puts the shapes. It "
                   "may go by a camera, a screen or a transform. Take over the adapter"});
}

/// A slip makes a shape too large or too small. Code that is often wrong both ways has it in another place,
/// and that may come of a position or a turn that Graze set to a constant.
void require_one_sided(const Binding& binding, const Tally& tally, const std::string& file) {
    std::vector<std::string> constants;
    for (const usercode::Input* leaf : binding.plan->inputs.leaves()) {
        const BindingRow& row = binding.rows[leaf->leaf];
        if (!leaf->is_unread && leaf->in_arithmetic && !row.edited && parse_number(row.value))
            constants.push_back(row.name);
    }
    // A size that was measured may be another's position, or an argument that Graze has misread.
    for (const BindingRow& row : binding.rows) {
        if (usercode::is_fixed_row(row.name) && !row.edited && row.name.find("offset") == std::string::npos)
            constants.push_back(row.name);
    }
    if (constants.empty()) return;
    if (std::min(tally.missed, tally.phantoms) <= two_sided_share * (tally.hits + tally.misses)) return;
    throw Failure(
        {file, 0, 0,
         fmt::format("nothing was checked, because it is often wrong both ways, and Graze only guessed "
                     "what feeds {}. Set the binding",
                     fmt::join(constants, ", "))});
}

/// A method that reads none of its object's shape has that shape from elsewhere, such as in constants.
void require_own_shape_read(const Binding& binding, const std::string& file) {
    const usercode::CallInputs& inputs = binding.plan->inputs;
    if (!inputs.has_self || inputs.roots[0].is_variant || binding.plan->usage->self->is_read()) return;
    std::vector<const usercode::Input*> measures;
    usercode::visit_inputs_in(inputs.roots[0].parts, [&](const usercode::Input& part) {
        if (part.form == usercode::Input::Form::number &&
            usercode::is_found(R"(\b[ab]\.)", binding.rows[part.leaf].value))
            measures.push_back(&part);
    });
    if (!measures.empty() && std::ranges::all_of(measures, &usercode::Input::is_unread))
        throw Failure({file, 0, 0,
                       "nothing was checked, because it reads nothing of its own object's shape. Take over "
                       "the adapter"});
}

}  // namespace

bool returns_objects(const CallPlan& plan) {
    const auto is_object = [](const usercode::Expr* result) { return !result->parts.empty(); };
    if (plan.result.has_vector_miss) return true;
    return plan.result.kind == usercode::ResultPlan::Kind::any &&
           (plan.usage->returns_object || std::ranges::any_of(plan.usage->results, is_object));
}

bool hides_state(const Binding& binding) {
    bool is_hidden = false;
    usercode::visit_inputs_in(binding.plan->inputs.roots, [&](const usercode::Input& input) {
        is_hidden = is_hidden || input.hides_state;
    });
    return is_hidden;
}

bool rests_on_guesses(const Binding& binding) {
    const auto is_guess = [&](const usercode::Input* leaf) {
        const BindingRow& row = binding.rows[leaf->leaf];
        return !leaf->is_unread && !row.edited && !usercode::is_found(R"([ab]\.)", row.value);
    };
    const usercode::CallInputs& inputs = binding.plan->inputs;
    const bool feeds_globals = inputs.roots.size() > inputs.parameter_count + (inputs.has_self ? 1 : 0);
    return hides_state(binding) || feeds_globals ||
           std::ranges::any_of(binding.plan->inputs.leaves(), is_guess);
}

void require_own_fault(CodeRunner& runner, const Binding& binding, double wrong, const std::string& file) {
    const std::vector<CodeAnswer> answers = plain_answers(runner, binding);
    require_both_answers(binding, answers, file);
    require_own_shape_read(binding, file);
    if (binding.resort == LastResort::file_by_itself && hides_state(binding))
        throw Failure({file, 0, 0,
                       "nothing was checked, because it asks about classes that Graze had to make up. Take "
                       "over the adapter"});
    // Another method may keep it in step with the shape.
    if (const usercode::Input* choice =
            wrong > suspicious_share ? shaping_enumeration(runner, binding) : nullptr) {
        throw Failure({file, 0, 0,
                       fmt::format("nothing was checked, because its shapes go by {0}, and it is often wrong "
                                   "when that is {1}. Bind {0} to audit it so",
                                   choice->path, binding.rows[choice->leaf].value)});
    }
    // An argument that leaves the code mostly right at 0 or 1 is a margin or a factor.
    const auto is_argument = [&](std::size_t row) {
        return binding.rows[row].name.find('.') == std::string::npos &&
               usercode::is_among(binding.rows[row].value, "0 1");
    };
    if (wrong > suspicious_share || !std::ranges::all_of(binding.guessed, is_argument))
        require_idle_guesses(runner, binding, answers, file);
    if (wrong <= misbound_share) return;
    const Tally tally = tally_of(subject_under(runner, binding), answers);
    require_one_sided(binding, tally, file);
    require_hits_in_place(binding, tally, file);
    if (binding.is_far_fetched) {
        throw Failure(
            {file, 0, 0,
             "nothing was checked, because its names do not say which input is what, and it is often "
             "wrong however Graze reads them. Set the binding"});
    }
}

}  // namespace graze
