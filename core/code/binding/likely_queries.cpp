#include <algorithm>

#include "base/text.hpp"
#include "code/binding/call_plan.hpp"
#include "code/binding/scenario.hpp"
#include "code/binding/tiles.hpp"

// Which question a function answers, as far as its text shows. Running it settles the rest.
namespace graze::usercode {
namespace {

bool gives_more_than_truth(const Project& project, const Declaration& function, const Usage& usage) {
    if (project.language().has("typed") || project.number(function.type)) {
        const auto number = project.number(function.type);
        return number ? number->kind == NumberFormat::Kind::real
                      : !is_among(function.type, "void auto") && !function.type.empty();
    }
    // A code for the side that was hit is no push and no time.
    bool gives_codes = true;
    visit_all(function.body, [&](const Expr& expr) {
        const Expr::Kind kind = expr.kind == Expr::Kind::result && !expr.parts.empty()
                                    ? expr.parts.back().kind
                                    : Expr::Kind::constant;
        gives_codes = gives_codes && (kind == Expr::Kind::constant || kind == Expr::Kind::number ||
                                      kind == Expr::Kind::string);
    });
    if (gives_codes) return false;
    bool found =
        usage.returns_object || std::ranges::any_of(usage.results, [](const Expr* result) {
            return result->kind != Expr::Kind::constant || !is_among(folded(result->text), "true false");
        });
    visit_all(function.body, [&](const Expr& expr) {
        if (expr.kind != Expr::Kind::result || expr.parts.empty()) return;
        const Expr& value = expr.parts.back();
        found = found || value.kind == Expr::Kind::create || !constructed_type(project, value).empty() ||
                (value.kind == Expr::Kind::binary && is_among(value.text, "+ - * /"));
    });
    return found;
}

bool changes_its_inputs(const Usage& usage) {
    return (usage.self && usage.self->is_changed()) ||
           std::ranges::any_of(usage.parameters, &Use::is_changed);
}

}  // namespace

std::vector<LikelyQuery> likely_queries(const Analysis& analysis, const Declaration& function,
                                        std::optional<OperandPair> pair) {
    const Project& project = analysis.project;
    const Usage& usage = *analysis.usage;
    const Words words = words_of(function.name);
    const bool aims_point = pair && pair->a == Operand::point &&
                            std::ranges::any_of(function.parameters, [](const Parameter& one) {
                                return has_any(words_of(one.name), "dir direction");
                            });
    const bool says_ray = aims_point || (is_found("ray($|[^s])|cast|hitscan", folded(function.name)) &&
                                         !has_any(words, "array"));
    const bool says_sweep = has_any(words, "sweep swept toi impact continuous dynamic ccd moving");
    const bool says_push = has_any(
        words,
        "push pushout resolve separate separation mtv penetration depenetrate eject unstick displacement");
    const bool says_move = has_any(words, "move slide step update advance");
    const ResultPlan result = result_of(project, function, usage);
    const bool gives_more =
        (result.miss.empty() || result.has_vector_miss) && gives_more_than_truth(project, function, usage);
    const bool changes = changes_its_inputs(usage);
    const bool has_no_answer = result.kind == ResultPlan::Kind::none;
    if (!gives_more && !changes && !has_no_answer && !says_push && !says_move && !says_ray && !says_sweep)
        return {{QueryKind::overlap}};

    const CallInputs inputs = inputs_of(project, function, usage, {.query = QueryKind::move});
    const std::vector<Item> items = items_of(inputs, {});
    const auto has = [&](const auto& test) {
        return std::ranges::any_of(items, [&](const Item& item) { return !item.is_unread && test(item); });
    };
    const bool has_solids = has(is_in_solids) || tiles_in(inputs);
    const bool has_move = has(is_named_move);
    const bool has_loose_move =
        has([](const Item& item) { return is_named_move(item) && !item.is_in_record; });
    const bool has_ray =
        says_ray || has([](const Item& item) { return has_any(item.context, "ray origin"); });

    const bool is_segment_asked = pair && (pair->a == Operand::segment || pair->b == Operand::segment);

    // The least comes first. An overlap is 0.
    std::vector<std::pair<int, LikelyQuery>> ranked;
    // What is wrong as an overlap may be right as a sweep, so code that takes a move is not judged as one.
    const bool takes_move = has_move && (says_sweep || says_move || has_ray ||
                                         (has_loose_move && gives_more && !is_segment_asked));
    if (!(takes_move && (gives_more || changes || says_ray)) && !(has_solids && says_move))
        ranked.push_back({has_no_answer ? 9 : 0, {QueryKind::overlap}});
    const bool says_test =
        has_any(words, "overlaps collides colliding intersects touches touching contains") ||
        function.name.starts_with("is") || function.name.starts_with("Is");
    const auto add = [&](QueryKind query, bool is_named, int rank) {
        const bool is_plain_test = says_test && !is_named && query == QueryKind::push;
        ranked.push_back({is_plain_test ? 1 : is_named ? rank - 10 : rank, {query, is_named}});
    };
    if (has_solids ? has_move || says_move : has_move && says_move && !says_sweep)
        add(QueryKind::move, says_move, has_ray || says_sweep ? -1 : -5);
    const bool may_be_point = !pair || pair->a == Operand::point;
    if (may_be_point && (has_ray || has_move || pair))
        add(QueryKind::ray, says_ray, has_ray || (pair && has_move) ? -4 : has_move ? -1 : 2);
    if ((has_move || says_sweep) && (!pair || pair->a != Operand::point))
        add(QueryKind::sweep, says_sweep, has_loose_move || !changes ? -3 : -1);
    const auto number = project.number(function.type);
    if ((changes || has_no_answer || (gives_more && !number) || says_push) && !(says_move && has_loose_move))
        add(QueryKind::push, says_push, -2);
    if (ranked.empty() || (is_segment_asked && takes_move && pair->a != Operand::point))
        ranked.push_back({9, {QueryKind::overlap}});
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    std::vector<LikelyQuery> queries;
    queries.reserve(ranked.size());
    for (const auto& entry : ranked) queries.push_back(entry.second);
    return queries;
}

}  // namespace graze::usercode
