#pragma once

#include "core/formats/study/study.h"
#include "core/sources/file_source.h"
#include "ui/session/session.h"
#include "ui/workspaces/panel_set.h"
#include <QWidget>

namespace hashwood {

class Notice;
class TimelinePanel;

/// A study as it is opened, with its traces read.
struct OpenedStudy {
    Study study;
    std::vector<TraceSearches> traces = {};
};

/// One tab of the window.
class Workspace : public QWidget {
    Q_OBJECT

public:
    /// Fixed: flags and studies name it so.
    QString name() const { return objectName(); }
    const QString& title() const { return title_; }
    virtual QString menuTitle() const = 0;
    virtual QList<QAction*> commands() const = 0;
    QList<QAction*> timelineActions() const;
    /// Null if it has no timeline.
    virtual Playback* playback() = 0;
    /// What is on show, for an exported picture.
    virtual QString caption() const;
    /// How the run on show was set up.
    virtual QString settingsCaption();
    /// Whether a recording is still being made.
    virtual bool isBusy() const = 0;

    /// Throws InputError if there is nothing whole to save.
    Study study();
    /// Throws InputError if the study lacks what this workspace needs.
    void open(const OpenedStudy& opened);
    /// The panels whose look a study holds.
    virtual PanelSet& panelsOnShow() { return panels_; }
    /// Those whose arrangement preferences hold.
    PanelSet& panels() { return panels_; }
    const PanelSet& panels() const { return panels_; }
    /// Whether it has a Simple look besides the Detailed one.
    virtual bool hasModes() const { return false; }
    void setMode(Mode mode);

    /// In a presentation: one step on or back, and what to say in large letters.
    virtual void stepShow(int direction);
    virtual QString speech() const { return caption(); }
    /// Passes a message on to the user.
    void tell(const QString& message);

    /// Makes a file's bytes, and may do so on any thread.
    using Keepsake = std::function<std::string()>;
    /// What has to last until the window opens again.
    virtual std::vector<Keepsake> keepsakes() const { return {}; }
    /// The work among them that the user would miss, in a few words. Empty if there is none.
    virtual QString workText() const { return {}; }
    /// Takes over an earlier window's keepsakes, and loses none of its own. Throws InputError.
    virtual void resume(const std::vector<std::string>& /*kept*/) {}

signals:
    /// Its keepsakes may be other ones now.
    void workChanged();
    /// Its commands or its timeline are other ones now.
    void commandsChanged();
    void fileWanted();
    void lessonWanted();
    void pasted(const QString& text);

protected:
    Workspace(std::string_view name, QString title);
    /// Passes it on to the panels and the timeline.
    virtual void modeChanged(Mode mode);

    TimelinePanel& timelinePanel() const { return *timeline_; }
    void setTimeline(TimelinePanel* timeline) { timeline_ = timeline; }
    /// The usual layout: a row of settings, the views and the timeline.
    void arrange(QWidget* settings, QWidget* views, QWidget* timeline);
    /// Keeps the panels' cameras where they are while a session's search grows.
    void keepViewsOf(const Session& session);
    /// For a workspace that owns what its panels refer to, which as a member would go before them.
    void deletePanels();
    static Keepsake keepsakeOf(Study study) {
        return [study = std::move(study)] { return writeStudy(study); };
    }
    virtual void save(Study& study) const = 0;
    /// Calls `then` once the recording is on show.
    virtual void restore(const OpenedStudy& opened, const std::function<void()>& then) = 0;

private:
    void restoreView(EventIndex moment, const ViewState& view);

    QString title_;
    PanelSet panels_;
    TimelinePanel* timeline_ = nullptr;
    Notice* notice_;
};

} // namespace hashwood
