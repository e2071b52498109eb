#include "ui/workspaces/workspace.h"

#include "core/base/errors.h"
#include "core/base/overloaded.h"
#include "ui/panels/timeline/timeline_panel.h"
#include "ui/present/theme/widgets.h"
#include "ui/session/presets.h"
#include "ui/workspaces/notice.h"
#include <QAction>

namespace hashwood {

Workspace::Workspace(std::string_view name, QString title)
    : title_(std::move(title)), notice_(new Notice(this)) {
    setObjectName(toQt(name));
}

void Workspace::arrange(QWidget* settings, QWidget* views, QWidget* timeline) {
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 8);
    column->setSpacing(8);
    settings->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    column->addWidget(settings);
    column->addWidget(views, 1);
    column->addWidget(timeline);
}

void Workspace::keepViewsOf(const Session& session) {
    const auto view = std::make_shared<ViewState>();
    connect(&session, &Session::renewing, this, [this, view] { *view = panels_.viewState(); });
    connect(&session, &Session::renewed, this, [this, view] { panels_.restore(*view); });
}

void Workspace::setMode(Mode mode) {
    if (hasModes()) {
        modeChanged(mode);
    }
}

void Workspace::modeChanged(Mode mode) {
    panels_.setMode(mode);
    timeline_->setMode(mode);
}

void Workspace::stepShow(int direction) {
    const auto stepsWithin = [direction](Panel* panel) {
        return panel->isVisible() && panel->stepWithin(direction);
    };
    if (playback() != nullptr && std::ranges::none_of(panelsOnShow().all(), stepsWithin)) {
        direction > 0 && playback()->isAtEnd() ? playback()->seek(0) : playback()->step(direction);
    }
}

QString Workspace::settingsCaption() {
    return playback() == nullptr ? QString() : settingsText(playback()->recording());
}

void Workspace::deletePanels() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void Workspace::tell(const QString& message) {
    notice_->announce(message);
}

QList<QAction*> Workspace::timelineActions() const {
    return timeline_ == nullptr ? QList<QAction*>() : timeline_->actions();
}

QString Workspace::caption() const {
    return timeline_ == nullptr ? QString() : timeline_->sentence();
}

Study Workspace::study() {
    if (playback() == nullptr) {
        throw InputError(tr("there is no recording here to save").toStdString());
    }
    if (isBusy()) {
        throw InputError(
            tr("the recording is still being made; stop it, or wait for its end").toStdString());
    }
    Study saved{.workspace = name().toStdString(), .view = panelsOnShow().viewState()};
    save(saved);
    if (std::ranges::any_of(saved.traces, [](const SavedTrace& each) { return !each.frame; })) {
        throw InputError(tr("the trace is too long for a study to hold; keep its own file instead")
                             .toStdString());
    }
    saved.moment = playback()->moment();
    std::visit(
        Overloaded{[](std::monostate) {}, [&](NodeId node) { saved.view["node"] = node; },
                   [&](EntryId entry) { saved.view["entry"] = static_cast<std::int64_t>(entry); },
                   [&](SelectedBucket bucket) { saved.view["bucket"] = bucket.index; }},
        playback()->selection());
    return saved;
}

void Workspace::open(const OpenedStudy& opened) {
    restore(opened, [this, moment = opened.study.moment, view = opened.study.view] {
        restoreView(moment, view);
    });
}

void Workspace::restoreView(EventIndex moment, const ViewState& view) {
    Selection selection;
    if (const std::optional<int> node = valueIn(view, "node")) {
        selection = static_cast<NodeId>(*node);
    } else if (const std::optional<int> entry = valueIn(view, "entry")) {
        selection = static_cast<EntryId>(*entry);
    } else if (const std::optional<int> bucket = valueIn(view, "bucket")) {
        selection = SelectedBucket{static_cast<Bucket>(*bucket)};
    }
    // Before, since the table on show decides what can be selected. After, since a camera is placed
    // on the tree as it stands at that moment.
    panelsOnShow().restore(view);
    playback()->restore(moment, selection);
    panelsOnShow().restore(view);
}

} // namespace hashwood
