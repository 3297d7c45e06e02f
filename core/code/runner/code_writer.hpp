#pragma once

#include <functional>
#include <string>
#include <vector>

#include "code/binding/project.hpp"

namespace graze::usercode {

/// Collects the statements of an adapter or a test, from a language's templates.
class CodeWriter {
public:
    CodeWriter(const Project& project, bool is_test)
        : project_(project), language_(project.language()), is_test_(is_test) {}

    [[nodiscard]] bool has_form(const std::string& key) const { return !language_.text(key).empty(); }
    /// A test has templates of its own where it needs them.
    [[nodiscard]] std::string form(const std::string& key, Fillings fillings = {}) const;
    /// `key.variant` if the language has that, and otherwise `key`.
    [[nodiscard]] std::string variant(const std::string& key, const std::string& of) const;

    void statement(const std::string& key, Fillings fillings) { lines.push_back(form(key, fillings)); }
    /// The statements that `write` adds, on one line, for the body of another.
    [[nodiscard]] std::string nested(const std::function<void()>& write);
    /// A name that hides nothing of the user's.
    [[nodiscard]] std::string new_name(std::string name);
    [[nodiscard]] bool is_name(const std::string& text) const { return names_.contains(text); }

    /// The statements so far in the template `key`, after the helpers that they call.
    [[nodiscard]] std::string finished(const std::string& key, std::string_view name = {},
                                       std::string_view title = {}) const;

    std::vector<std::string> lines;

private:
    const Project& project_;
    const Language& language_;
    bool is_test_;
    Names names_;
};

}  // namespace graze::usercode
