#pragma once

#include <string>

#include "code/binding/call_plan.hpp"
#include "code/runner/code_writer.hpp"

namespace graze::usercode {

/// How the user's types and members are written where an adapter or a test stands.
class Spelling {
public:
    Spelling(const CodeWriter& writer, const CallPlan& plan, bool is_adapter)
        : writer_(writer),
          plan_(plan),
          project_(plan.project),
          language_(project_.language()),
          is_adapter_(is_adapter) {}

    /// Without any pointer or option around it.
    [[nodiscard]] std::string type_of(const Input& input) const;
    /// With the tables that a script keeps a class or a module in: "game.Ball".
    [[nodiscard]] std::string written_name(const std::string& owner) const;
    /// Python keeps `__x` under the name of the class that writes it.
    [[nodiscard]] std::string outside_name(const std::string& owner, const std::string& name) const;

private:
    /// The module of a class that the audited file may not import by name. Otherwise null.
    [[nodiscard]] const Unit* hidden_home_of(const std::string& name) const;

    const CodeWriter& writer_;
    const CallPlan& plan_;
    const Project& project_;
    const Language& language_;
    bool is_adapter_;
};

}  // namespace graze::usercode
