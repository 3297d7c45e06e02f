#pragma once

#include <optional>
#include <string>

// The subcommands. Each prints to standard output, and throws Failure for bad input.
namespace graze {

struct PairsOptions {
    std::string file;
    bool count = false;
    bool json = false;
};
void print_pairs(const PairsOptions& options);

struct ExplainOptions {
    std::string file;
    std::string a;
    std::string b;
};
void print_explanation(const ExplainOptions& options);

struct EvalOptions {
    std::string file = "-";
    std::optional<std::string> model;
};
void answer_cases(const EvalOptions& options);

struct AuditOptions {
    std::string pair;
    std::optional<std::string> formula;
    std::string numbers = "f64";
    std::string anchor = "corner";
    std::optional<std::string> model;
    bool json = false;
};
/// Returns whether it found a fault.
bool print_audit(const AuditOptions& options);

void print_models();

}  // namespace graze
