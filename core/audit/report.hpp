#pragma once

#include <string>
#include <vector>

#include "audit/query.hpp"

namespace graze {

/// Something that the audit found, with the plainest case that shows it.
struct Finding {
    enum class Kind {
        /// Wrong on small numbers that the code's own types hold exactly. The rest are caveats.
        fault,
        zero_size,
        rounding,
        tolerance,
        overflow,
        division_by_zero,
        touching,
    };

    OperandPair pair;
    Kind kind = Kind::fault;
    Fault fault = Fault::none;
    ShapePair example;
    /// What the code did on the example. A crash has its message and line here.
    CodeAnswer answer;
    /// "misses when A is wholly inside B". Only a fault has one, and only once the search has ended.
    std::string situation;
    const Query* query = &overlap_query();
    /// For an audit over a level: where on it the fault is.
    std::optional<Vec2> place;

    /// That of the fault, or of the kind of caveat.
    [[nodiscard]] std::string_view title() const;
    [[nodiscard]] std::string message() const;
};

/// What the code says when the shapes exactly touch: "hit", "miss" or "mixed".
struct TouchRule {
    OperandPair pair;
    std::string_view touching;
};

struct AuditReport {
    /// What was audited: a function, a command or a model.
    std::string subject;
    /// The toolchain and its version, or "reader".
    std::string ran;
    QueryKind query = QueryKind::overlap;
    std::vector<Finding> faults;
    std::vector<Finding> caveats;
    std::vector<TouchRule> conventions;
    /// Those that the code was run on, and those of them on which it came to an answer.
    std::size_t cases = 0;
    std::size_t answered = 0;
    /// Sentences: what the verdict rests on.
    std::vector<std::string> assumes;
    /// In a few words each, those assumptions that were picked from several: "x, y is the rect's centre".
    std::vector<std::string> picked;
    /// How the reader took unclear text.
    std::vector<std::string> readings;
    /// Sentences on what was tried, which are no warning.
    std::vector<std::string> scope;
    /// Sentences that the headline needs beside it: that the search was cut short, or that the faults would
    /// vanish under another convention.
    std::vector<std::string> notes;

    /// "2 faults found (N cases tried)", and what was picked.
    [[nodiscard]] std::string summary() const;
    /// `scope` and then `notes`.
    [[nodiscard]] std::vector<std::string> remarks() const;
};

}  // namespace graze
