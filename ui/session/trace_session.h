#pragma once

#include "core/analysis/tree_place.h"
#include "ui/session/session.h"
#include "ui/session/trace_watcher.h"

namespace hashwood {

/// Another engine's searches, from a file that it follows as that grows or is replaced.
class TraceSession : public Session {
    Q_OBJECT

public:
    TraceSession();

    const TraceSubject& subject() const { return std::get<TraceSubject>(recording().subject); }
    /// Empty until a file is open.
    const TraceSearches& searches() const { return searches_; }
    std::size_t searchOnShow() const { return shown_; }
    bool awaitsIndex() const { return watcher_.awaitsIndex(); }

    void showTrace(const OpenedTrace& trace);
    /// Goes to its first finding, if it has one. One that the file lacks is ignored.
    void showSearch(std::size_t index);
    /// A trace that comes with Hashwood, of an engine with a mistake.
    void showExample();

private:
    /// Where the user was in a file that has been replaced. The new one may take a while to get
    /// there.
    struct Bookmark {
        std::size_t search;
        TreePlace place;
        bool isSelected;
        bool isLeft;
        /// Where the cursor was last put for it. Once the user moves on, it is void.
        std::pair<EventIndex, Selection> cursor = {};
    };

    void takeReading(const TraceSearches& searches, bool isOther);
    void takeIndexed(const TraceSearches& searches, bool isOther);
    std::optional<Bookmark> bookmarkHere();
    void goToBookmark();

    TraceSearches searches_;
    std::size_t shown_ = 0;
    std::optional<Bookmark> bookmark_;
    TraceWatcher watcher_;
};

} // namespace hashwood
