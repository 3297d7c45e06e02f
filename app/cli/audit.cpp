#include "audit/audit.hpp"

#include <fmt/format.h>

#include "audit/code_audit.hpp"
#include "audit/model_file.hpp"
#include "audit/report_text.hpp"
#include "audit/response/level_solids.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "numeric/number_text.hpp"
#include "os/encoding.hpp"
#include "os/file_io.hpp"
#include "scene/pair_kinds.hpp"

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
    const auto* found = std::ranges::find(query_names, folded(trimmed(options.query)));
    if (found != query_names.end()) return query_of(static_cast<QueryKind>(found - query_names.begin()));
    refuse_audit(fmt::format("--query must be one of {}, but is {}", fmt::join(query_names, ", "),
                             in_quotes(options.query)));
}

Numbers numbers_in(const AuditOptions& options, const char* usual) {
    const std::string given = options.numbers.value_or(usual);
    return chosen(numbers_named(given), "--numbers", given, "f64, f32, i32");
}

/// `--pair point-rect --query ray`, as real code is audited, is also `--pair ray-rect`.
std::optional<PairKind> formula_kind_in(const AuditOptions& options) {
    if (options.pair.empty()) return std::nullopt;
    if (const std::optional<OperandPair> kinds = operand_pair_named(options.pair); kinds && options.formula) {
        const std::optional<KindMatch> match = formula_kind_for(*kinds);
        if (!match)
            refuse_audit(
                "a formula cannot take an obb. Save the code in a file, and run it with graze audit FILE");
        if (match->swapped)
            refuse_audit(fmt::format(
                "with --formula, write --pair {}: its a is the first of those, and its b the second",
                name(match->kind)));
    }
    const PairKind kind = chosen(pair_kind_named(options.pair), "--pair", options.pair, pair_kind_list());
    if (options.query.empty() || query_in(options).kind() == query_for(kind).kind()) return kind;
    const auto [a, b] = sides_of(kind);
    const std::optional<KindMatch> ray = a == PairSide::point ? kind_with(PairSide::ray, b) : std::nullopt;
    if (!ray)
        refuse_audit(
            fmt::format("--query {} does not go with --pair {}", printable(options.query), name(kind)));
    return ray.value_or(KindMatch{}).kind;
}

Model model_to_audit(const AuditOptions& options) {
    const std::optional<PairKind> kind = formula_kind_in(options);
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

OperandPair operands_in(const AuditOptions& options) {
    const std::optional<OperandPair> kinds = operand_pair_named(options.pair);
    if (!kinds) {
        refuse_audit(fmt::format("--pair must be A-B, each one of {}, but is {}",
                                 fmt::join(operand_names, ", "), in_quotes(options.pair)));
    }
    return kinds.value_or(OperandPair{});
}

SearchOptions search_options_in(const AuditOptions& options) {
    if (options.speed && !(*options.speed > 0 && *options.speed <= max_magnitude))
        refuse_audit("--speed must be a number above 0");
    SearchOptions search{.first_only = options.first, .top_speed = options.speed};
    if (options.over.path.empty()) return search;
    const Opened opened = open_input(options.over);
    auto level = std::make_shared<LevelSolids>(solids_in(opened.scene, opened.level != nullptr));
    if (!options.actor.empty()) {
        const std::string size = folded(options.actor);
        const std::size_t times = std::min(size.find('x'), size.size());
        const Vec2 actor{parse_number(size.substr(0, times)).value_or(0),
                         parse_number(size.substr(std::min(times + 1, size.size()))).value_or(0)};
        if (std::min(actor.x, actor.y) <= 0 || std::max(actor.x, actor.y) > 1e9)
            refuse_audit("--actor must be a width and a height, such as 12x16, but is " +
                         in_quotes(options.actor));
        level->actor = actor;
    }
    search.over = std::move(level);
    return search;
}

bool print_command_audit(const AuditOptions& options, const std::string& command, const Query& query) {
    if (options.pair.empty()) refuse_audit("--run needs --pair KIND");
    // Rounding is allowed for as in float32, unless the user says that the command is finer.
    const Numbers numbers = numbers_in(options, "f32");
    const NumberType type = numbers == Numbers::i32   ? NumberType::whole
                            : numbers == Numbers::f32 ? NumberType::float32
                                                      : NumberType::float64;
    return print_report(
        options, audit_command(command, operands_in(options), type, query, search_options_in(options)));
}

BindingRequest binding_request_in(const AuditOptions& options) {
    BindingRequest request{options.function};
    if (!options.pair.empty()) request.pair = operands_in(options);
    if (!options.over.path.empty()) request.query = QueryKind::move;
    if (!options.query.empty()) request.query = query_in(options).kind();
    for (const std::string_view bind : options.binds) {
        const std::size_t equals = bind.find('=');
        if (equals == std::string_view::npos)
            refuse_audit(fmt::format("--bind must be NAME=VALUE, but is {}", in_quotes(bind)));
        request.binds.emplace_back(trimmed(bind.substr(0, equals)), trimmed(bind.substr(equals + 1)));
    }
    return request;
}

void print_binding(const Binding& binding) {
    fmt::print("{}, as {}{}\n", printable(binding.function.signature), name(binding.pair),
               binding.query == QueryKind::overlap ? "" : fmt::format(" {}", name(binding.query)));
    for (const BindingRow& row : binding.rows) {
        fmt::print("  {:<24} {:<10} {}\n", printable(row.name), printable(row.type),
                   row.value.empty() ? "(unbound)" : printable(row.value));
    }
    for (const auto* sentences : {&binding.unbound, &binding.assumes}) {
        for (const std::string& sentence : *sentences) fmt::print("{}\n", printable(sentence));
    }
}

bool print_file_audit(const AuditOptions& options, const std::string& path) {
    constexpr std::array<std::string_view, 5> printed{"", "binding", "adapter", "test", "handover"};
    if (std::ranges::count(printed, options.print) == 0)
        refuse_audit("--print must be one of binding, adapter, test, handover, but is " +
                     in_quotes(options.print));
    const UserCode code = load_code(path, options.language);
    const BindingRequest request = binding_request_in(options);
    if (options.print == "binding" || options.print == "adapter") {
        const Binding binding = propose_bindings(code, request).front();
        options.print == "binding" ? print_binding(binding) : fmt::print("{}", adapter_source(binding));
        return false;
    }

    RunOptions run;
    if (options.adapter) {
        run.adapter = decode_text(read_file(*options.adapter, max_code_bytes), *options.adapter);
        run.adapter_name = *options.adapter;
    }
    RunningCode running(code, request, run);
    const AuditReport report = running.audit(search_options_in(options));
    if (options.json) return print_report(options, report);
    const std::vector<std::vector<RanLine>> lines = running.lines_for(report);
    if (options.print.empty()) return print_report(options, report, lines);

    if (report.faults.empty())
        fmt::print(stderr, "graze: {}, so there is nothing to print\n", report.summary());
    if (report.faults.empty()) return false;
    const Finding& first = report.faults.front();
    fmt::print("{}", options.print == "test"
                         ? test_for(running.binding(), first)
                         : handover_text(report, first, code_to_hand_over(code, running.binding()),
                                         code.language, lines.front()));
    return true;
}

}  // namespace

bool print_audit(const AuditOptions& options) {
    if (options.file) return print_file_audit(options, *options.file);
    const Query& query = options.query.empty() ? overlap_query() : query_in(options);
    if (options.run) return print_command_audit(options, *options.run, query);
    const bool is_answered =
        query.kind() == QueryKind::overlap || (query.kind() == QueryKind::ray && !options.model);
    if (!options.over.path.empty() || options.speed)
        refuse_audit("--over and --speed are for real code: audit a FILE or use --run");
    if (!is_answered)
        refuse_audit(
            "a model answers only overlap, and a formula also ray. For the other queries, audit a FILE or "
            "use --run");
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
