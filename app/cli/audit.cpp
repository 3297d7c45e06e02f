#include "audit/audit.hpp"

#include <fmt/core.h>

#include "audit/model_file.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "code/reader/syntax.hpp"
#include "formats/shape_json.hpp"
#include "os/encoding.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

template <class Choice>
Choice chosen(const std::optional<Choice>& parsed, std::string_view option, std::string_view given,
              std::string_view choices) {
    if (!parsed)
        throw Failure(
            {{}, 0, 0, fmt::format("{} must be one of {}, but is {}", option, choices, in_quotes(given))});
    return *parsed;
}

Model model_to_audit(const AuditOptions& options) {
    std::optional<PairKind> kind;
    if (!options.pair.empty())
        kind = chosen(pair_kind_named(options.pair), "--pair", options.pair, pair_kind_list());
    if (options.model) {
        Model model = find_model(*options.model);
        if (kind)
            std::erase_if(model.rules,
                          [&](const Model::Rule& rule) { return rule.program.source.pair != kind; });
        if (model.rules.empty())
            throw Failure(
                {{}, 0, 0, fmt::format("{} has no rule for {}", in_quotes(model.name), options.pair)});
        return model;
    }
    if (!kind || !options.formula)
        throw Failure({{}, 0, 0, "audit needs --pair KIND with --formula TEXT, or --model ID"});

    const FormulaSource formula{
        *kind, decode_text(*options.formula, "formula"),
        chosen(numbers_named(options.numbers), "--numbers", options.numbers, "f64, f32, i32"),
        chosen(anchor_named(options.anchor), "--anchor", options.anchor, "corner, centre")};
    return {.name = "formula", .rules = {{compile_in({"formula", formula.text}, 0, formula)}}};
}

template <class Items, class Writer>
std::string joined(const Items& items, const Writer& write) {
    std::string text;
    for (const auto& item : items) text.append(text.empty() ? "" : ",").append(write(item));
    return text;
}

std::vector<std::string> readings_of(const Model& model) {
    std::vector<std::string> all;
    for (const Model::Rule& rule : model.rules) {
        for (const std::string& reading : rule.program.readings) note_reading(all, reading);
        if (rule.approximate)
            all.push_back(
                fmt::format("The rule for {} only approximates the engine.", name(rule.program.source.pair)));
    }
    return all;
}

void print_json(const Model& model, const AuditReport& report) {
    const auto finding_json = [](const Finding& finding) {
        return fmt::format(
            "\n{{\"pair\":\"{}\",\"kind\":\"{}\",\"a\":{},\"b\":{},\"message\":{}}}", name(finding.pair),
            finding.kind == Finding::Kind::fault ? name(finding.fault) : name(finding.kind),
            item_json({finding.example.a}), item_json({finding.example.b}), json_string(finding.message()));
    };
    const auto convention_json = [](const Convention& each) {
        return fmt::format(R"("{}":"{}")", name(each.pair), each.touching);
    };
    fmt::print(
        "{{\"faults\":[{}],\n\"touching\":{{{}}},\n\"caveats\":[{}],\n\"readings\":[{}],\n\"cases\":{}}}\n",
        joined(report.faults, finding_json), joined(report.conventions, convention_json),
        joined(report.caveats, finding_json), joined(readings_of(model), json_string), report.cases);
}

void print_audit_findings(std::string_view heading, const std::vector<Finding>& findings) {
    if (!findings.empty()) fmt::print("\n{}\n", heading);
    for (const Finding& finding : findings) {
        fmt::print("  {}, {}: {}\n    a: {}\n    b: {}\n", name(finding.pair),
                   finding.kind == Finding::Kind::fault ? name(finding.fault) : name(finding.kind),
                   finding.message(), describe(finding.example.a), describe(finding.example.b));
    }
}

void print_text(const Model& model, const AuditReport& report) {
    fmt::print("{}: {}\n", printable(model.name), report.summary());
    print_audit_findings("Faults", report.faults);
    fmt::print("\nTouching counts as\n");
    for (const Convention& each : report.conventions)
        fmt::print("  {}: {}\n", name(each.pair), each.touching);
    print_audit_findings("Caveats", report.caveats);
    const std::vector<std::string> readings = readings_of(model);
    if (!readings.empty()) fmt::print("\nHow it was read\n");
    for (const std::string& reading : readings) fmt::print("  {}\n", printable(reading));
}

}  // namespace

bool print_audit(const AuditOptions& options) {
    const Model model = model_to_audit(options);
    const AuditReport report = audit(model);
    options.json ? print_json(model, report) : print_text(model, report);
    return !report.faults.empty();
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
