#pragma once

#include <set>

#include "code/reader/formula_error.hpp"
#include "features/audit/code_colours.hpp"
#include "widgets/kit.hpp"

namespace graze {

/// A box of code with line numbers and colours. Long lines wrap. Its undo is the document's.
class CodeEditor {
public:
    struct Look {
        std::string_view language;
        const char* placeholder = "";
        /// 0 for text that cannot be edited.
        std::size_t max_bytes = 0;
        /// What is wrong: bytes to underline, or a whole line.
        std::optional<TextRange> wrong_range;
        std::size_t wrong_line = 0;
        /// A line to tint.
        std::size_t lit_line = 0;
        /// Marked beside their numbers.
        std::set<std::size_t> lines_run;
    };

    struct Edit {
        std::string text;
        /// It belongs to the same undo step as the last.
        bool goes_on;
    };

    [[nodiscard]] std::optional<Edit> draw(Kit& kit, const std::string& text, const Look& look, Vec2 size);
    /// At the next `draw`.
    void scroll_to(std::size_t line) { wanted_line_ = line; }

private:
    /// A row on the screen: a line, or the rest of a wrapped one.
    struct Row {
        std::size_t begin;
        std::size_t end;
        std::size_t line;
        bool is_first;
    };

    void lay_out_rows(std::string_view language);
    void paint_rows(Kit& kit, const Look& look, const Bounds& box, double gutter, Vec2 origin) const;
    void paint_row_text(Kit& kit, const Row& row, Vec2 place) const;
    /// The top left corner of the character at `offset` in the box, from that of the text.
    [[nodiscard]] Vec2 place_of(const Kit& kit, std::size_t offset) const;
    void underline(Kit& kit, TextRange range, Vec2 origin) const;
    [[nodiscard]] Edit edit_from(Kit& kit, const std::string& typed);

    /// Whether this spell of typing has made an undo step yet.
    bool has_typed_ = false;
    ImGuiID box_id_ = 0;
    std::size_t wanted_line_ = 0;
    /// The text as it was given; with stand-ins; and wrapped at `columns_`, as the box has it.
    std::string given_;
    std::string shown_;
    std::string in_box_;
    std::size_t columns_ = 0;
    /// Worked out from `laid_out_`, which is a text and its language.
    std::pair<std::string, std::string> laid_out_;
    std::vector<Row> rows_;
    std::vector<CodeSpan> spans_;
};

}  // namespace graze
