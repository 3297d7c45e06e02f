#include "shell/features.hpp"

#include "features/audit/audit_feature.hpp"
#include "features/edit/edit_feature.hpp"
#include "features/files/files_feature.hpp"
#include "features/frames/frames_feature.hpp"
#include "features/help/help_feature.hpp"
#include "features/inspect/inspect_feature.hpp"
#include "features/lessons/lessons_feature.hpp"
#include "features/levels/levels_feature.hpp"
#include "features/motion/motion_feature.hpp"
#include "features/motion/reach/reach_feature.hpp"
#include "features/recording/recording_feature.hpp"
#include "features/view/view_feature.hpp"

namespace graze {

Features all_features() {
    Features all;
    all.push_back(std::make_unique<FilesFeature>());
    all.push_back(std::make_unique<EditFeature>());
    all.push_back(std::make_unique<ViewFeature>());
    all.push_back(std::make_unique<MotionFeature>());
    all.push_back(std::make_unique<InspectFeature>());
    all.push_back(std::make_unique<AuditFeature>());
    all.push_back(std::make_unique<RecordingFeature>());
    all.push_back(std::make_unique<LevelsFeature>());
    all.push_back(std::make_unique<ReachFeature>());
    all.push_back(std::make_unique<FramesFeature>());
    all.push_back(std::make_unique<LessonsFeature>());
    all.push_back(std::make_unique<HelpFeature>());
    return all;
}

}  // namespace graze
