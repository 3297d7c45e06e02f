#pragma once

#include <atomic>

#include "audit/audit_cases.hpp"
#include "audit/model.hpp"
#include "base/progress.hpp"

namespace graze {

/// Something that the audit found, with the plainest case that shows it.
struct Finding {
    enum class Kind {
        /// Wrong in any arithmetic, on shapes of positive size. The rest are caveats.
        fault,
        zero_size,
        rounding,
        tolerance,
        overflow,
        division_by_zero,
    };

    PairKind pair;
    Kind kind;
    Fault fault;
    ShapePair example;

    [[nodiscard]] std::string message() const;
};

/// "fault", "zero-size", "rounding", "tolerance", "overflow" or "division-by-zero".
[[nodiscard]] std::string_view name(Finding::Kind kind);

/// What a formula says when the shapes exactly touch: "hit", "miss" or "mixed".
struct Convention {
    PairKind pair;
    std::string_view touching;
};

struct AuditReport {
    std::vector<Finding> faults;
    std::vector<Finding> caveats;
    std::vector<Convention> conventions;
    std::size_t cases = 0;

    /// "2 faults in N cases", or "no fault in N cases".
    [[nodiscard]] std::string summary() const;
};

inline constexpr std::size_t usual_random_cases = 500'000;

/// Searches each rule of `model` for inputs that it gets wrong. The search is seeded, so its report is
/// always the same. If it is cancelled, the report holds what was found until then.
/// `random_cases` are shared among the rules; a very long formula gets fewer.
[[nodiscard]] AuditReport audit(const Model& model, Progress* progress = nullptr,
                                std::size_t random_cases = usual_random_cases);

}  // namespace graze
