#pragma once

#include <compare>
#include <functional>
#include <optional>

#include "audit/report.hpp"
#include "code/binding/binding.hpp"

// Tells a fault from a caveat. docs/auditing.md gives the rules and their reasons.
namespace graze {

struct FindingLabel {
    Finding::Kind kind;
    Fault fault;

    friend auto operator<=>(const FindingLabel&, const FindingLabel&) = default;
};

/// A case that the code was asked, and how it did.
struct Trial {
    ShapePair pair;
    CodeAnswer answer;
    Fault fault = Fault::none;
    /// Empty if the answer was right, or has not been looked into.
    std::optional<FindingLabel> label;
    /// How far from right a labelled answer was, in scene units.
    double error = 0;
};

/// Fault::none if the code came to an answer.
[[nodiscard]] Fault failure_in(const CodeAnswer& answer);

/// The code under audit, and what is known of it.
struct AuditSubject {
    Answerer& answerer;
    OperandPair kinds;
    /// float32 will do if it is not known.
    NumberType numbers = NumberType::float32;
    std::function<Fit(const ShapePair&)> fit = [](const ShapePair&) { return Fit::exact; };
    /// For code whose arithmetic can be seen into: a better label than the one that its answers suggest.
    std::function<FindingLabel(const Trial&)> relabel;
    const Query& query = overlap_query();
    /// Cases are made this many times their usual size, to suit the code's tiles.
    double scale = 1;
    /// Cases are made with these sizes.
    std::array<FixedSize, 2> fixed;
    std::array<Stance, 2> stances{};

    /// The query's case, made to suit the code.
    [[nodiscard]] ShapePair make_case(CaseSort sort, std::size_t index) const;
};

class Examiner {
public:
    explicit Examiner(const AuditSubject& subject) : subject_(subject) {}

    /// Asks and judges. Cases that are not of the subject's kinds, or that it did not answer, are left out.
    [[nodiscard]] std::vector<Trial> ask(std::vector<ShapePair> cases);
    /// Labels a wrong answer. That costs more than asking, and may ask further cases.
    void look_into(Trial& trial);

    /// For a query's own questions. It refers to this examiner.
    [[nodiscard]] AskCode asker();

    /// How many batches were cut short, by a hang or by crashes that ended the process. Each is slow.
    [[nodiscard]] int interruptions() const { return interruptions_; }

private:
    [[nodiscard]] Finding::Kind kind_of_error(const Trial& trial);
    [[nodiscard]] bool is_wrong_on_all(std::vector<ShapePair> cases, Fault fault);

    const AuditSubject& subject_;
    int interruptions_ = 0;
};

}  // namespace graze
