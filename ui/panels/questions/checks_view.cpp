#include "ui/panels/questions/question_view.h"
#include "ui/panels/questions/report_view.h"
#include "ui/present/theme/theme.h"
#include "ui/present/theme/widgets.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/wording.h"
#include "ui/session/trace_session.h"

namespace hashwood {
namespace {

/// What a trace is, and what the checks have found in it. A click on a finding goes to its event.
class ChecksView : public QuestionView {
    Q_DECLARE_TR_FUNCTIONS(ChecksView)

public:
    ChecksView(Session& session, TraceSession* files)
        : QuestionView(session), opensFiles_(files != nullptr) {
        auto* const row = new QHBoxLayout;
        example_ = addButton(*row, "open-example", tr("Find the bug in an example"),
                             [files] { files->showExample(); });
        example_->setDefault(true);
        row->addStretch(1);
        column_->addLayout(row);
        column_->addWidget(text_, 1);
        setFocusProxy(text_);
        connect(text_, &ReportView::momentChosen, this, [this](EventIndex moment) {
            playback_.select({});
            playback_.seek(moment);
        });
    }

    void refresh() override {
        const ImportedTrace* const trace = recording().importedTrace();
        const bool hasFile = trace != nullptr && trace->hasFile();
        example_->setVisible(opensFiles_ && !hasFile);
        Report report;
        if (hasFile) {
            describe(report, *trace);
        } else if (opensFiles_) {
            introduce(report);
        } else {
            report.paragraph(Markup(tr("The engine's next search will be checked here.")).muted());
        }
        text_->showReport(report);
    }

private:
    static void introduce(Report& report) {
        report.paragraph(tr("Have your engine write a line of JSON as it enters and leaves each "
                            "node, and open that file here. This is a whole trace:"));
        report.code(R"({"hashwood_trace":1, "scores":"mover"}
{"event":"enter"}
{"event":"enter", "move":"e4"}
{"event":"leave", "score":-30}
{"event":"leave", "score":30})");
        report.paragraph(
            tr("Hashwood shows its tree and table, checks them for %1 common mistakes, "
               "and tells you why a line was not played. It follows the file as it "
               "is written, and shows what each new run has changed.")
                .arg(kTraceChecks));
        report.paragraph(tr("The manual's page “Traces” has loggers for C, C++ and Python."), 10);
        report.paragraph(tr("To play against a UCI engine, choose chess in Play, and then “Add an "
                            "engine…” in the list of strengths."),
                         10);
    }

    void describe(Report& report, const ImportedTrace& trace) const {
        const Replay& replay = recording().replay;
        report.paragraph(Markup((recording().isGrowing ? tr("%1 in %2, and still being written")
                                                       : tr("%1 in %2"))
                                    .arg(counted(replay.searchedNodes() - replay.searchedWith(0),
                                                 tr("node"), tr("nodes")),
                                         counted(replay.roots().size(), tr("pass"), tr("passes"))))
                             .muted());
        if (!trace.header.note.empty()) {
            report.paragraph(isolated(excerpt(trace.header.note, 600)), 8);
        }
        if (trace.header.isPartial) {
            report.paragraph(tr("A filter has left nodes out."));
        }
        for (const std::string& warning : trace.warnings) {
            if (!recording().isGrowing || !warning.starts_with(kCutShort)) {
                report.paragraph("⚠ " + sentencesOf({warning}), 6);
            }
        }
        const auto each = [&](auto belongs, auto add) {
            int gap = 12;
            for (const Choice<TraceCheck>& check : choices<TraceCheck>()) {
                if (const CheckReport& found = trace.checks[static_cast<std::size_t>(check.value)];
                    belongs(found)) {
                    add(check, found, std::exchange(gap, 3));
                }
            }
        };
        each([](const CheckReport& found) { return found.found > 0; },
             [&](const Choice<TraceCheck>& check, const CheckReport& found, int /*gap*/) {
                 addFindings(report, check, found);
             });
        each([](const CheckReport& found) { return found.found == 0 && found.isDone(); },
             [&](const Choice<TraceCheck>& check, const CheckReport& found, int gap) {
                 report.paragraph(Markup("✓ " + translated(check.label) + ": ") +
                                      Markup(toQt(verdictText(found))).muted(),
                                  gap);
             });
        each([](const CheckReport& found) { return !found.isDone(); },
             [&](const Choice<TraceCheck>& check, const CheckReport& found, int gap) {
                 report.paragraph(Markup(tr("– %1: nothing to test. It needs %2.")
                                             .arg(translated(check.label), toQt(found.needs)))
                                      .muted(),
                                  gap);
             });
    }

    void addFindings(Report& report, const Choice<TraceCheck>& check,
                     const CheckReport& found) const {
        constexpr std::size_t kMostLinks = 6;
        report.heading(
            Markup("▲ " + translated(check.label)).coloured(theme().of(Meaning::FalseHit)));
        report.paragraph(
            Markup(
                tr("Found: %1. %2.").arg(toQt(verdictText(found)), translated(check.description)))
                .muted(),
            0);
        for (const Finding& finding :
             std::span(found.findings).first(std::min(found.findings.size(), kMostLinks))) {
            const NodeId node = recording().replay.nodeOf(finding.spot.event);
            report.paragraph(
                Markup(tr("Line %1, %2")
                           .arg(countText(finding.spot.line), Names(recording()).placeOf(node)))
                    .toMoment(finding.spot.event + 1),
                2);
        }
        if (opensFiles_ && found.findings.size() > kMostLinks) {
            report.paragraph(Markup(tr("The key N goes on through all of them.")).muted(), 2);
        }
    }

    bool opensFiles_;
    ReportView* text_ = new ReportView("checks", tr("Checks"));
    QPushButton* example_ = nullptr;
};

} // namespace

QuestionView* makeChecksView(Session& session, TraceSession* files) {
    return new ChecksView(session, files);
}

} // namespace hashwood
