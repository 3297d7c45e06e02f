#pragma once

#include "canvas/figure.hpp"
#include "document/recovery.hpp"
#include "workbench/workbench.hpp"

namespace graze {

/// Opening, saving, exporting and recovering documents.
class FilesFeature final : public Feature {
public:
    /// A file that is being read in the background.
    struct Opening {
        std::string name;
        bool keeps_view;
        Job<Document> job;
    };

    Recovery recovery;
    bool has_lost_work = false;
    std::optional<Opening> opening;
    FigureFormat export_format = FigureFormat::svg;
    /// In pixels. Empty until the first export.
    std::optional<Vec2> export_size;
    std::string typed_site_address;

    void add_actions(ActionTable& actions) const override;
    void add_file_kinds(std::vector<FileKind>& kinds) const override;
    void add_panels(Panels& panels) const override;
    void start(Workbench& workbench, const Launch& launch) override;
    bool leave_document(Workbench& workbench, const Command& then) override;
    void document_replaced(Workbench& workbench) override;
    WakeIn tick(Workbench& workbench, double seconds) override;
    bool watch(Workbench& workbench) override;
};

inline constexpr std::string_view opening_sheet = "opening";

}  // namespace graze
