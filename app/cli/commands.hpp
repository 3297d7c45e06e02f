#pragma once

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
};
void answer_cases(const EvalOptions& options);

}  // namespace graze
