#include "audit/response/mover_cases.hpp"

#include <algorithm>

#include "audit/cases/case_numbers.hpp"
#include "audit/cases/pair_cases.hpp"
#include "audit/cases/skeleton.hpp"

namespace graze {
namespace {

/// Solids of that kind which stand for `blocks`. A row of tiles becomes a line with a joint at each seam.
std::vector<Shape> solids_for(const std::vector<Rect>& blocks, Operand kind) {
    std::vector<Shape> solids;
    for (const Rect& block : blocks) {
        const std::vector<Vec2> corners = Skeleton(block).points;
        if (kind == Operand::segment) {
            for (std::size_t index = 0; index < 4; ++index) {
                const Segment side{corners[index], corners[(index + 1) % 4]};
                if (std::erase(solids, Shape(Segment{side.to, side.from})) == 0) solids.emplace_back(side);
            }
        } else if (kind == Operand::triangle) {
            solids.emplace_back(Polygon{{corners[0], corners[1], corners[2]}});
            solids.emplace_back(Polygon{{corners[0], corners[2], corners[3]}});
        } else {
            solids.push_back(body_filling(block, kind));
        }
    }
    return solids;
}

/// Lays one level out with the floor at y = 0 and A heading right. Mirrors give the other ways.
class LevelMaker {
public:
    LevelMaker(OperandPair kinds, CaseDice& dice)
        : kinds_(kinds), dice_(dice), tile_(dice.pick(std::array{16.0, 16.0, 16.0, 16.0, 8.0, 32.0})) {
        const auto side = [&](double most) {
            return dice.one_in(3) ? std::min(tile_, 16.0) : 2 * dice.between(4, most / 2);
        };
        body_.w = side(std::min(tile_, 24.0));
        body_.h = dice.one_in(2) || kinds.a == Operand::circle ? body_.w : side(24);
        move_.x = random_speed(mover_top_speed, dice);
    }

    ShapePair make(std::size_t layout) {
        lay_out(layout % layout_count);
        if (dice_.one_in(3)) add_fractions();
        ShapePair pair{body_filling(body_, kinds_.a), {}, move_, solids_for(blocks_, kinds_.b)};
        pair.solids.insert(pair.solids.end(), ramps_.begin(), ramps_.end());
        if (dice_.one_in(2)) std::ranges::reverse(pair.solids);
        if (dice_.one_in(2)) pair = reflected_case(pair, Mirror::x);
        if (dice_.one_in(4)) pair = reflected_case(pair, Mirror::y);
        if (dice_.one_in(3)) pair = reflected_case(pair, Mirror::diagonal);
        const Vec2 cells =
            dice_.one_in(3) ? dice_.within({-6, -6}, {1, 1}) : dice_.within({3, 3}, {4, 4}) * 2;
        return shifted_case(pair, cells * std::min(tile_, 16.0) * (tile_ > 16 ? 2 : 1));
    }

private:
    /// A prime, so that no layout falls into step with a sort of number.
    static constexpr std::size_t layout_count = 11;

    void lay_out(std::size_t layout) {
        switch (layout) {
            case 0:
            case 1: return floor_run(0);
            case 2: return floor_run(dice_.between(1, 6));
            case 3: return wall(tile_, dice_.one_in(2) ? 1 : 2);
            case 4: return wall(dice_.pick(std::array{2, 2, 4}), 1);
            case 5: return inner_corner();
            case 6: return outer_corner();
            case 7: return gap();
            case 8: return dice_.one_in(2) ? corridor() : ramp();
            default: return scatter();
        }
    }

    void add_tiles(int left, int top, int columns, int rows) {
        for (int row = top; row < top + rows; ++row) {
            for (int column = left; column < left + columns; ++column)
                blocks_.push_back({column * tile_, row * tile_, tile_, tile_});
        }
    }

    [[nodiscard]] int tiles_in_reach() const { return static_cast<int>(std::ceil((move_.x + 8) / tile_)); }

    /// With A's front `short_by` before x = 0.
    void stand(double short_by, double height) {
        body_.x = -body_.w - short_by;
        body_.y = -body_.h - height;
    }

    void fall(double height) {
        move_.y = dice_.one_in(5) ? 0
                                  : height + (dice_.one_in(4) ? random_speed(mover_top_speed - height, dice_)
                                                              : dice_.between(1, 4));
    }

    void floor_run(double height) {
        add_tiles(-3, 0, 3 + tiles_in_reach(), 1);
        stand(dice_.between(dice_.one_in(3) ? -4 : 0, std::min(move_.x, 8.0)), height);
        fall(height);
        if (height > 0 && dice_.one_in(4)) move_.x = 0;
    }

    void wall(double thickness, int columns) {
        if (thickness == tile_) add_tiles(0, -4, columns, 8);
        if (thickness != tile_) blocks_.push_back({0, -64, thickness, 128});
        const double height = dice_.between(-8, 8);
        stand(dice_.between(0, move_.x + 1), height);
        move_.y = dice_.one_in(2) ? 0 : dice_.between(-8, 8);
    }

    void inner_corner() {
        add_tiles(-3, 0, 4, 1);
        add_tiles(0, -3, 1, 3);
        const double height = dice_.one_in(2) ? 0 : dice_.between(1, 8);
        move_.x = std::min(move_.x, tile_);
        stand(dice_.between(0, std::min(move_.x, 8.0)), height);
        fall(height);
    }

    void outer_corner() {
        const int rows = dice_.one_in(2) ? 1 : 2;
        add_tiles(0, 0, dice_.one_in(2) ? 1 : 3, rows);
        move_.y = dice_.one_in(3) ? move_.x : random_speed(mover_top_speed, dice_);
        const double height = dice_.between(-4, move_.y);
        stand(dice_.between(0, move_.x), height);
    }

    void gap() {
        add_tiles(-3, 0, 3, 1);
        add_tiles(1, 0, 3, 1);
        const double height = dice_.one_in(2) ? 0 : dice_.between(1, 4);
        stand(-dice_.between(0, tile_ + 2), height);
        move_ = {dice_.between(0, 8), random_speed(tile_, dice_)};
    }

    void corridor() {
        body_.h = std::min(body_.h, tile_);
        add_tiles(-3, 0, 3 + tiles_in_reach(), 1);
        add_tiles(0, -2, tiles_in_reach(), 1);
        stand(dice_.between(-tile_, 4), 0);
        move_.y = dice_.between(-2, 2);
    }

    void ramp() {
        const Vec2 top{2 * tile_, -tile_ * dice_.between(1, 2)};
        if (kinds_.b == Operand::segment) ramps_.emplace_back(Segment{{}, top});
        if (kinds_.b >= Operand::triangle && kinds_.b <= Operand::polygon)
            ramps_.emplace_back(Polygon{{{}, top, {top.x, 0}}});
        move_.x = std::min(move_.x, tile_);
        floor_run(0);
        body_.x = std::min(body_.x, -body_.w);
    }

    void scatter() {
        const double height = dice_.one_in(2) ? 0 : dice_.between(-tile_, 0);
        stand(dice_.between(-tile_, 0), height);
        move_ = {std::min(move_.x, 2 * tile_),
                 dice_.one_in(4) ? 0 : random_speed(std::min(2 * tile_, mover_top_speed), dice_)};
        for (int row = -2; row < 3; ++row) {
            for (int column = -2; column < 3; ++column) {
                const Rect block{column * tile_, row * tile_, tile_, tile_};
                if (dice_.one_in(3) && unchecked_verdict(block, body_) != Verdict::overlapping)
                    blocks_.push_back(block);
            }
        }
        if (blocks_.empty()) add_tiles(3, 3, 1, 1);
    }

    void add_fractions() {
        const auto quarters = [&] { return dice_.between(0, 3) / 4; };
        body_.x -= quarters();
        if (body_.y != -body_.h) body_.y -= quarters();
        if (move_.x != 0) move_.x -= quarters();
        if (move_.y > 0) move_.y -= quarters();
    }

    OperandPair kinds_;
    CaseDice& dice_;
    double tile_;
    Rect body_;
    Vec2 move_;
    std::vector<Rect> blocks_;
    std::vector<Shape> ramps_;
};

}  // namespace

double random_speed(double top, CaseDice& dice) {
    return std::max(1.0, std::floor(std::pow(top + 1, dice.fraction())));
}

Shape body_filling(const Rect& box, Operand kind) {
    const double radius = std::min(box.w, box.h) / 2;
    const Vec2 feet{box.x + box.w / 2, box.y + box.h};
    const Vec2 inset{radius, radius};
    switch (kind) {
        case Operand::point: return Point{feet.x, feet.y - 1};
        case Operand::rect: return box;
        case Operand::circle: return Circle{feet.x, feet.y - radius, radius};
        case Operand::segment: return Segment{{box.x, box.y}, {box.x + box.w, feet.y}};
        case Operand::capsule:
            if (box.w == box.h)
                return Capsule{{feet.x, box.y + radius - 1}, {feet.x, feet.y - radius + 1}, radius - 1};
            return Capsule{Vec2{box.x, box.y} + inset, Vec2{box.x + box.w, feet.y} - inset, radius};
        case Operand::triangle: return Polygon{{{feet.x, box.y}, {box.x + box.w, feet.y}, {box.x, feet.y}}};
        case Operand::obb: return RotatedRect{box.x, box.y, box.w, box.h, 0};
        case Operand::convex:
        case Operand::polygon: break;
    }
    return Polygon{Skeleton(box).points};
}

ShapePair mover_case(OperandPair kinds, CaseSort sort, std::size_t index) {
    CaseDice dice = dice_for_case(sort, index);
    ShapePair pair = LevelMaker(kinds, dice).make(index);
    if (sort == CaseSort::degenerate) pair.move = Vec2{};
    if (sort != CaseSort::awkward) return pair;
    // Decimals, and places far along a level. The solids stay on their grid.
    const auto tenths = [&](double whole) {
        return whole == 0 ? 0 : (whole * 10 + dice.between(-4, 4)) / 10;
    };
    const Vec2 move = pair.move.value_or(Vec2{});
    pair.move = Vec2{tenths(std::round(move.x)), tenths(std::round(move.y))};
    const double stride = dice.one_in(2) ? 32 : 2048;
    pair = shifted_case(pair, dice.within({-8, -8}, {8, 8}) * stride);
    if (dice.one_in(2)) pair.a = translated(pair.a, Vec2{dice.between(-4, 4), dice.between(-4, 4)} * 0.1);
    return pair;
}

}  // namespace graze
