#include "ui/lab/lab_workspace.h"

#include "core/base/errors.h"
#include "ui/lab/keys_panel.h"
#include "ui/lab/lab_narrator.h"
#include "ui/lab/lab_views.h"
#include "ui/timeline/timeline_panel.h"

namespace hashwood {

LabWorkspace::LabWorkspace() : Workspace("lab"), keys_(new KeysPanel(session_)) {
    Playback& playback = session_.playback();
    auto* const timeline =
        new TimelinePanel(playback, [&playback] { return tellLabEvent(playback); });
    setTimeline(timeline);
    arrange(makeLabSettings(session_), makeLabViews(playback, keys_), timeline);
    setFocusProxy(keys_);
    connect(&session_, &LabSession::notice, this, &Workspace::tell);
}

void LabWorkspace::restore(const OpenedStudy& opened, const std::function<void()>& then) {
    if (!opened.study.keys) {
        throw InputError("it is damaged: it has no keys");
    }
    session_.restore(*opened.study.keys, then);
}

} // namespace hashwood
