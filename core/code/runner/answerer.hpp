#pragma once

#include <graze/shapes.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "code/binding/code_case.hpp"

namespace graze {

struct CodeAnswer {
    enum class Kind {
        miss,
        hit,
        crash,
        hang,
        not_finite,
        /// Not run, so it says nothing: the code's types cannot hold the case, or the batch was cut short by
        /// a hang or by several crashes that ended the process.
        skipped,
    };

    Kind kind = Kind::skipped;
    /// For a crash: "ZeroDivisionError: division by zero", "segmentation fault".
    std::string detail;
    /// The user's line at which it crashed; 0 if that is not known.
    std::size_t line = 0;

    // The rest go with a hit. A mover always answers with a hit.

    /// How far A is pushed, or moved by a mover.
    Vec2 offset;
    /// The time of impact of a sweep or a ray, as a part of the move.
    double time = 0;
    /// From B towards A, of any length, if the code gives one.
    std::optional<Vec2> normal;
    /// False for a sweep or a ray that says only whether it hits. `time` is then 1.
    bool is_timed = true;
};

/// Something that answers cases: the user's code in a child process, or a command of theirs.
/// One thread uses it at a time, and it may pass from one thread to another.
class Answerer {
public:
    virtual ~Answerer() = default;

    /// One answer for each case. Throws Failure if it is cancelled, or if the code cannot be started.
    [[nodiscard]] virtual std::vector<CodeAnswer> answer(std::span<const CodeCase> cases) = 0;

    /// The toolchain and its version: "Python 3.11.2".
    [[nodiscard]] virtual std::string ran() const = 0;

    /// Sentences to add to the binding's: the stand-ins that were used.
    [[nodiscard]] virtual std::vector<std::string> assumes() const { return {}; }
};

}  // namespace graze
