#pragma once

#include <algorithm>
#include <initializer_list>

#include "code/reader/formula_error.hpp"
#include "scene/formula_source.hpp"

namespace graze {

/// The language that a formula is read in, and those that its text does not rule out.
struct Dialect {
    using Languages = std::initializer_list<FormulaLanguage>;

    /// `automatic` is Graze's plain notation: text, such as a bare expression, that belongs to no one
    /// language.
    FormulaLanguage language = FormulaLanguage::automatic;
    std::vector<FormulaLanguage> others;

    [[nodiscard]] bool is(Languages any) const { return std::ranges::find(any, language) != any.end(); }
    [[nodiscard]] bool may_be(Languages any) const {
        return is(any) || std::ranges::find_first_of(others, any) != others.end();
    }
    [[nodiscard]] bool must_be(Languages any) const {
        return is(any) &&
               std::ranges::all_of(others, [&](FormulaLanguage each) { return Dialect{each}.is(any); });
    }

    [[nodiscard]] bool is_plain() const { return language == FormulaLanguage::automatic; }
    [[nodiscard]] bool is_python() const { return language == FormulaLanguage::python; }
    [[nodiscard]] bool is_lua() const { return language == FormulaLanguage::lua; }
    [[nodiscard]] bool is_gdscript() const { return language == FormulaLanguage::gdscript; }
    [[nodiscard]] bool is_javascript() const {
        return is({FormulaLanguage::javascript, FormulaLanguage::typescript});
    }
    [[nodiscard]] bool is_c_or_cpp() const { return is({FormulaLanguage::c, FormulaLanguage::cpp}); }
    [[nodiscard]] bool is_c_family() const {
        return is_c_or_cpp() || is({FormulaLanguage::csharp, FormulaLanguage::java});
    }
    [[nodiscard]] bool has_braces() const { return is_c_family() || is_javascript(); }
    [[nodiscard]] bool has_indents() const { return is_python() || is_gdscript(); }
    /// A declared type converts what is stored in it, and `/` of whole numbers is whole.
    [[nodiscard]] bool is_typed() const { return is_c_family() || is_gdscript(); }
    /// Two names may stand for one vector.
    [[nodiscard]] bool shares_objects() const {
        return is_javascript() || is_python() || is_lua() || language == FormulaLanguage::java;
    }

    /// "C++", or "plain notation".
    [[nodiscard]] std::string_view name() const;

    /// What `rule` gives for this language. If it gives something else for one that the text could also be,
    /// a reading says so. `topic` starts a sentence.
    template <class Rule>
    auto settle(std::string_view topic, std::vector<std::string>& readings, const Rule& rule) const {
        auto chosen = rule(Dialect{language});
        std::vector<FormulaLanguage> differing;
        for (const FormulaLanguage other : others) {
            if (rule(Dialect{other}) != chosen) differing.push_back(other);
        }
        if (!differing.empty()) note_reading(readings, disagreement(topic, differing));
        return chosen;
    }
    [[nodiscard]] std::string disagreement(std::string_view topic,
                                           const std::vector<FormulaLanguage>& differing) const;
};

/// The formula's chosen language, or else what the words and operators of its text point to.
[[nodiscard]] Dialect dialect_of(const FormulaSource& source);

/// "C, C++ or Java", with `joiner` before the last.
[[nodiscard]] std::string language_list(const std::vector<FormulaLanguage>& languages,
                                        std::string_view joiner);

}  // namespace graze
