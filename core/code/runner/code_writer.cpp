#include "code/runner/code_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace graze::usercode {

std::string CodeWriter::form(const std::string& key, Fillings fillings) const {
    const std::string_view own = is_test_ ? language_.text("test." + key) : "";
    return filled(own.empty() ? language_.text(key) : own, fillings);
}

std::string CodeWriter::variant(const std::string& key, const std::string& of) const {
    const std::string both = fmt::format("{}.{}", key, of);
    return has_form(both) ? both : key;
}

std::string CodeWriter::nested(const std::function<void()>& write) {
    std::vector<std::string> outer = std::exchange(lines, {});
    write();
    for (std::string& line : lines) {
        if (language_.has("indented") && !line.ends_with(';')) line += ';';
    }
    return fmt::format("{}", fmt::join(std::exchange(lines, std::move(outer)), " "));
}

std::string CodeWriter::new_name(std::string name) {
    name.erase(0, name.find_last_of(".:#") + 1);
    if (name.empty() || is_digit(name[0]) || name[0] == '_') name = "value";
    if (!is_test_) name = "given_" + name;
    const auto is_taken = [&](const std::string& one) {
        return names_.contains(one) || !project_.named(one).empty() ||
               !project_.members(std::string(wrapper_class), one).empty() || one == "t";
    };
    std::string free = name;
    for (int number = 2; is_taken(free); ++number) free = fmt::format("{}{}", name, number);
    return *names_.insert(free).first;
}

std::string CodeWriter::finished(const std::string& key, std::string_view name,
                                 std::string_view title) const {
    std::string body;
    for (const std::string& line : lines) body += fmt::format("{}{}\n", language_.text("indent"), line);
    body.pop_back();
    std::string helpers;
    for (const auto& [helper, text] : language_.helpers) {
        if (std::ranges::count(names_in(body), helper) > 0) helpers += text + "\n\n";
    }
    return helpers + form(key, {{"body", body}, {"name", name}, {"title", title}}) + '\n';
}

}  // namespace graze::usercode
