#include "audit/audit.hpp"

#include <fmt/format.h>

#include "audit/model_file.hpp"
#include "audit/report_text.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "os/encoding.hpp"
#include "os/file_io.hpp"

namespace graze {
namespace {

[[noreturn]] void refuse_audit(std::string cause) { throw Failure({{}, 0, 0, std::move(cause)}); }

template <class Choice>
Choice chosen(const std::optional<Choice>& parsed, std::string_view option, std::string_view given,
              std::string_view choices) {
    if (!parsed)
        refuse_audit(fmt::format("{} must be one of {}, but is {}", option, choices, in_quotes(given)));
    return *parsed;
}

const Query& query_in(const AuditOptions& options) {
    std::vector<std::string_view> names;
    for (const Query* query : all_queries()) {
        if (query->name() == folded(trimmed(options.query))) return *query;
        names.push_back(query->name());
    }
    refuse_audit(fmt::format("--query must be one of {}, but is {}", fmt::join(names, ", "),
                             in_quotes(options.query)));
}

Numbers numbers_in(const AuditOptions& options, const char* usual) {
    const std::string given = options.numbers.value_or(usual);
    return chosen(numbers_named(given), "--numbers", given, "f64, f32, i32");
}

Model model_to_audit(const AuditOptions& options) {
    std::optional<PairKind> kind;
    if (!options.pair.empty()) {
        const bool needs_running = operand_pair_named(options.pair) && !pair_kind_named(options.pair);
        if (needs_running && options.formula) {
            refuse_audit(
                fmt::format("with --formula, --pair must be one of {}. For {}, save the code in a file and "
                            "run it with graze audit FILE",
                            pair_kind_list(), printable(options.pair)));
        }
        kind = chosen(pair_kind_named(options.pair), "--pair", options.pair, pair_kind_list());
    }
    if (options.model) {
        Model model = find_model(*options.model);
        if (kind)
            std::erase_if(model.rules,
                          [&](const Model::Rule& rule) { return rule.program.source.pair != kind; });
        if (model.rules.empty())
            refuse_audit(fmt::format("{} has no rule for {}", in_quotes(model.name), options.pair));
        return model;
    }
    if (!kind || !options.formula)
        refuse_audit("audit needs a FILE, --model ID, or --pair KIND with --run COMMAND or --formula TEXT");

    FormulaSource formula{*kind, decode_text(*options.formula, "formula"), numbers_in(options, "f64"),
                          chosen(anchor_named(options.anchor), "--anchor", options.anchor, "corner, centre")};
    formula.y_up = options.y_up;
    if (!options.language.empty()) {
        formula.language = chosen(formula_language_named(options.language), "--language", options.language,
                                  formula_language_list());
    }
    return {.name = "formula", .rules = {{compile_in({"formula", formula.text}, 0, formula)}}};
}

bool print_report(const AuditOptions& options, const AuditReport& report,
                  const std::vector<std::vector<RanLine>>& lines = {}) {
    fmt::print("{}", options.json ? report_json(report) : report_text(report, lines));
    return !report.faults.empty();
}

}  // namespace

bool print_audit(const AuditOptions& options) {
    (void)query_in(options);
    return print_report(options, audit(model_to_audit(options)));
}

void print_models() {
    fmt::print("{:<17}  {:<22}  {:<7}  {}\n", "ID", "Engine", "Numbers", "Basis");
    for (const Model& model : built_in_models()) {
        std::string basis = model.basis;
        for (const Model::Rule& rule : model.rules) {
            if (rule.approximate) basis += fmt::format("; {} approximate", name(rule.program.source.pair));
        }
        fmt::print("{:<17}  {:<22}  {:<7}  {}\n", model.id, model.name,
                   name(model.rules.front().program.source.numbers), basis);
    }
}

}  // namespace graze
