#include "ui/present/wording/narrator.h"

#include "core/base/overloaded.h"
#include "ui/present/wording/outline_wording.h"
#include "ui/present/wording/story_teller.h"
#include "ui/present/wording/table_sentences.h"

namespace hashwood {

QString narrate(const Cursor& cursor) {
    return std::visit([&](const auto& subject) { return narrate(cursor, subject); },
                      cursor.recording().subject);
}

Narrator::Narrator(const Cursor& cursor)
    : cursor_(cursor), recording_(cursor.recording()), replay_(cursor.replay()),
      moment_(cursor.moment()), node_(cursor.currentNode()), names_(recording_),
      scores_(recording_) {}

QString Narrator::sentence() const {
    if (QString text = overview(); !text.isEmpty()) {
        return text;
    }
    if (QString text = tellOutline(cursor_); !text.isEmpty()) {
        return text;
    }
    const QString story = tellByStory(cursor_);
    const QString text =
        !story.isEmpty()
            ? story
            : std::visit(Overloaded{[this](const Enter& event) { return tellEnter(event); },
                                    [this](const Leave& event) { return tellLeave(event); },
                                    [this](const Cutoff& event) { return tellCutoff(event); },
                                    [this](const Skip& event) { return tellSkip(event); },
                                    [this](const Detail& event) { return tellDetail(event); },
                                    [this](const Probe& event) { return tellProbe(event); },
                                    [this](const Store& event) { return tellStore(event); },
                                    [this](const Remove& event) { return tellRemove(event); },
                                    [](const Shift& /*event*/) { return QString(); },
                                    [this](const Resize& /*event*/) {
                                        return tellResize(recording_, moment_ - 1);
                                    }},
                         replay_.event(moment_ - 1));
    const QString more = afterword();
    return more.isEmpty() ? text : text + ' ' + more;
}

} // namespace hashwood
