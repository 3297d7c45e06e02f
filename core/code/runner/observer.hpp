#pragma once

#include <string>
#include <vector>

#include "code/runner/call_writer.hpp"

namespace graze::usercode {

/// A value that a response may leave its answer in. With declared types it is one number. Without, it is a
/// whole variable, which the harness takes apart.
struct Observed {
    /// "returned.normal.x"
    std::string path;
    std::string expression;
    /// What must hold for `expression` to be read, outermost first.
    std::vector<std::string> guards;
    bool is_flag = false;
};

/// Finds those values, and writes the statements that report them.
class Observer {
public:
    Observer(CodeWriter& writer, const CallPlan& plan, const Slice& slice)
        : writer_(writer),
          plan_(plan),
          project_(plan.project),
          language_(project_.language()),
          slice_(slice) {}

    /// In the arguments that the call can change.
    [[nodiscard]] std::vector<Observed> inputs(const WrittenCall& call) const;
    /// Adds the statement that makes the call, and gives what is in its result.
    [[nodiscard]] std::vector<Observed> keep_result(const WrittenCall& call) const;
    /// `mark` goes before each path.
    void report(const std::vector<Observed>& values, const std::string& mark) const;

private:
    void add(Observed value, const std::string& written, int depth, std::vector<Observed>& found) const;
    void add_fields(const Observed& value, const TypeText& type, int depth,
                    std::vector<Observed>& found) const;
    [[nodiscard]] bool can_change(std::size_t root) const;

    CodeWriter& writer_;
    const CallPlan& plan_;
    const Project& project_;
    const Language& language_;
    const Slice& slice_;
};

/// Whether `value`, a pointer or an option with that TypeText::name, holds anything.
[[nodiscard]] std::string presence_of(const CodeWriter& writer, const std::string& holder,
                                      const std::string& value);

}  // namespace graze::usercode
