#pragma once

#include "ui/session/job_runner.h"
#include "ui/session/trace_session.h"
#include "ui/workspaces/workspace.h"

namespace hashwood {

/// Shows another engine's search, from a trace file.
class TraceWorkspace : public Workspace {
    Q_OBJECT

public:
    static constexpr std::string_view kName = "trace";

    TraceWorkspace();
    ~TraceWorkspace() override { deletePanels(); }

    TraceSession& session() { return session_; }

    QString menuTitle() const override { return tr("T&race"); }
    QList<QAction*> commands() const override { return panels().panel(PanelId::Checks).actions(); }
    Playback* playback() override { return &session_.playback(); }
    bool isBusy() const override { return session_.awaitsIndex(); }

protected:
    void save(Study& study) const override;
    void restore(const OpenedStudy& opened, const std::function<void()>& then) override;

private:
    TraceSession session_;
};

} // namespace hashwood
