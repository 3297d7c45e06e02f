#pragma once

#include "audit/model.hpp"
#include "canvas/painter.hpp"

// Where a formula and the exact core disagree, as data for the canvas.
namespace graze {

/// A formula, and a pair to try it on at other places of `moving`.
struct Probe {
    const Program& program;
    Shape moving;
    Shape fixed;
    /// The formula's `a` is the fixed shape.
    bool swapped;
    /// Set for a ray.
    std::optional<Vec2> move;

    [[nodiscard]] Outcome outcome(const Shape& moved, const Shape& other) const {
        return run(program, swapped ? other : moved, swapped ? moved : other, move.value_or(Vec2{}));
    }
};

/// For each spot of the canvas, what the formula gets wrong with the centre of the moving shape there.
/// It is worked out coarsely first, a share at a time, so that no frame waits for it.
class DisagreementMap {
public:
    /// What it is a map of.
    struct Subject {
        /// Blank for real code.
        FormulaSource formula;
        Shape moving;
        Shape fixed;
        bool swapped = false;
        Camera camera;
        /// For response code: its move and a mover's solids.
        std::optional<Vec2> move;
        std::vector<Shape> solids;
        /// Set for a map of where the move ends, from this place.
        std::optional<Vec2> start;

        friend bool operator==(const Subject&, const Subject&) = default;
    };

    /// A square of cells, and the position of the moving shape that stands for it.
    struct Spot {
        Vec2 place;
        std::size_t column;
        std::size_t row;
        std::size_t side;
        Fault fault = Fault::none;
    };

    /// Does one frame's share for a formula.
    void advance(const Probe& probe, const Camera& camera);

    /// Starts over, and returns true, if anything but the moving shape's place has changed. The last pass
    /// will have spots of `finest` cells.
    bool aim(Subject subject, std::size_t finest);
    /// Each must come back through `take`, with its fault, before more are asked for.
    [[nodiscard]] std::vector<Spot> next_spots(std::size_t count);
    void take(const std::vector<Spot>& spots);
    /// A spot with no answer, for whatever reason, is marked as a crash.
    [[nodiscard]] static Fault mark_for(std::optional<bool> hit, Verdict truth) {
        return hit ? fault_in(hit, truth) : Fault::crash;
    }
    [[nodiscard]] bool is_complete() const { return stride_ < finest_ && !awaits_spots_; }

    /// The formula ran past its step limit so often that the rest was left blank.
    [[nodiscard]] bool is_given_up() const { return hangs_ >= most_hangs; }

    [[nodiscard]] double cell_size() const { return cell_size_; }
    [[nodiscard]] std::size_t columns() const { return columns_; }
    [[nodiscard]] std::size_t rows() const { return rows_; }
    [[nodiscard]] Fault at(std::size_t column, std::size_t row) const {
        return cells_[row * columns_ + column];
    }
    [[nodiscard]] bool has(Fault fault) const;
    /// Those that it has, in the order of their kinds.
    [[nodiscard]] std::vector<Fault> faults() const;
    [[nodiscard]] const Subject& subject() const { return subject_; }

private:
    static constexpr int most_hangs = 8;

    /// With the moving shape's centre at the origin.
    Subject subject_;
    std::vector<Fault> cells_;
    double cell_size_ = 1;
    std::size_t columns_ = 0;
    std::size_t rows_ = 0;
    /// The pass under way takes every `stride_`th cell; it has got to `column_` and `row_`.
    std::size_t stride_ = 0;
    std::size_t finest_ = 1;
    bool awaits_spots_ = false;
    std::size_t column_ = 0;
    std::size_t row_ = 0;
    int hangs_ = 0;
};

/// The formula's answers with the moving shape at the neighbouring values of the formula's number type.
/// Both shapes are first put into that type, so what shows is the rounding of the arithmetic.
struct UlpView {
    static constexpr int reach = 10;
    static constexpr int side = 2 * reach + 1;

    struct Cell {
        Verdict truth = Verdict::separate;
        std::optional<bool> hit;
    };

    explicit UlpView(const Probe& probe);
    UlpView(Numbers type, std::vector<Cell> answers) : numbers(type), cells(std::move(answers)) {}

    /// `shape` for each cell. What steps is the point `to_anchor` from its position.
    [[nodiscard]] static std::vector<Shape> neighbours(const Shape& shape, Vec2 to_anchor, Numbers type);

    Numbers numbers;
    /// Row by row; the middle one is where the shape is.
    std::vector<Cell> cells;
};

/// Tries every pair of `ids`: a wrong test can hit at any distance. A very slow one is left without an
/// answer on the later pairs.
[[nodiscard]] std::vector<JudgedPair> judge_pairs(const Model& model, const Scene& scene,
                                                  const std::vector<ShapeId>& ids);

}  // namespace graze
