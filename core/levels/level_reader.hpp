#pragma once

#include "levels/open.hpp"
#include "os/loose_path.hpp"

namespace graze {

inline constexpr std::size_t max_level_tiles = 4'000'000;
/// Of those that are placed nowhere, no more are listed.
inline constexpr std::size_t max_listed_tiles = 200'000;
inline constexpr std::size_t max_level_layers = 2000;
inline constexpr std::size_t max_level_files = 5000;
/// Of groups in groups, and of templates of templates.
inline constexpr int max_level_nesting = 24;

/// What the readers of both formats share: the files that a level refers to, its limits and its warnings.
class LevelReader {
public:
    LevelReader(Level& into, const OpenOptions& with) : level(into), options(with) {}

    Level& level;
    const OpenOptions& options;

    /// The file that `from` names as `relative`, each read once. If it is not there, this warns that `lost`
    /// is left out, and gives none.
    MarkupRef file(const MarkupRef& from, const std::string& relative, std::string_view lost);
    /// Likewise, but not kept in the level, and with no warning.
    std::optional<MarkupFile> peek(const MarkupRef& from, const std::string& relative);
    /// Each read once; null if it cannot be. Its pixels are there only if the art is wanted.
    /// `clear` is a 0xRRGGBB that stands for transparency.
    const Picture* picture(const MarkupRef& from, const std::string& relative,
                           std::optional<std::uint32_t> clear = {});
    /// Notes the file that the value `relative` names, if any, so that no output replaces it.
    void link(const MarkupRef& relative);
    /// Once for each cause. Shapes may be missing, so lint calls the level unchecked.
    void warn(const MarkupRef& where, const std::string& cause);
    /// Likewise, but for what costs no shapes. False if it has been said before.
    bool warn_of_art(const MarkupRef& where, const std::string& cause);

    /// Layers of one name are one layer.
    std::uint32_t layer(const MarkupRef& where, const std::string& name);
    void count_cells(const MarkupRef& where, std::size_t count);
    void count_shape(const MarkupRef& where, const Shape& shape);
    void place(const MarkupRef& where, const Level::Placement& placement);
    /// A picture, or a part of one, that is only art. Gives null if it is not shown.
    Level::Placement* place_art(const MarkupRef& where, const Picture* picture, const Bounds& part,
                                const Transform& transform, double opacity);
    /// Has `placements` from `begin` on drawn in the order that `lies_under` gives.
    void sort_art(std::size_t begin,
                  const std::function<bool(const Level::Placement&, const Level::Placement&)>& lies_under);

private:
    const std::string& resolved(const MarkupRef& from, std::string relative);
    std::string read(const std::string& path);

    std::map<std::pair<const MarkupFile*, std::string>, std::string> paths_;
    LoosePaths loose_paths_;
    std::map<std::string, MarkupRef> files_;
    std::map<std::pair<std::string, std::optional<std::uint32_t>>, const Picture*> pictures_;
    std::map<std::string, std::uint32_t> layers_;
    std::map<std::tuple<const Picture*, double, double, double, double>, std::uint32_t> art_tiles_;
    std::set<std::string> warned_, settled_folders_;
    std::size_t cells_ = 0, shapes_ = 0, points_ = 0, pixels_ = 0, bytes_ = 0;
};

}  // namespace graze
