#pragma once

#include <string>

#include "audit/report.hpp"

// A report, written out.
namespace graze {

/// One line of the user's code, or one part of an expression, as it ran on a case.
struct RanLine {
    /// 0 if it is not known.
    std::size_t line = 0;
    int depth = 0;
    std::string code;
    std::string values;
};

/// The keys are in docs/command-line.md.
[[nodiscard]] std::string report_json(const AuditReport& report);

/// For a terminal. `lines` has, for each fault in turn, the lines that ran; it may be short.
[[nodiscard]] std::string report_text(const AuditReport& report,
                                      const std::vector<std::vector<RanLine>>& lines = {});

/// Markdown for a colleague or a bug tracker: the code, the counterexample, the situation and the picture.
[[nodiscard]] std::string handover_text(const AuditReport& report, const Finding& finding,
                                        std::string_view code, std::string_view language,
                                        const std::vector<RanLine>& lines);

/// "It misses when A is wholly inside B." Empty while it has no situation.
[[nodiscard]] std::string situation_sentence(const Finding& finding);

}  // namespace graze
