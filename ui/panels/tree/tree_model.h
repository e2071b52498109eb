#pragma once

#include "core/analysis/tree_layout.h"
#include "ui/present/theme/theme.h"
#include "ui/session/playback.h"

namespace hashwood {

/// The node whose hit is on show, joined to the node that stored the entry.
struct HitLink {
    NodeId hit = kNoNode;
    /// None if it is older than the recording, or than its page.
    NodeId storer = kNoNode;
    Meaning meaning = Meaning::Hit;
};

/// The selected node's hit, or else the one that the search is at. A revisit is not worth a link.
HitLink hitLinkOf(const Playback& playback);

/// The colour of a node's hit, once it has been probed. A revisit has none.
std::optional<Meaning> hitAt(const Playback& playback, NodeId node);
/// The end of the path that is marked. None once the search has ended.
NodeId nodeBeingTried(const Playback& playback);

/// The root of the pass on show.
NodeId rootOnShow(const Playback& playback);
/// The node to keep in view: the selected one, or the current one in a close-up.
NodeId focusOf(const Playback& playback);

/// Decides what the tree shows: which iteration, and how much of it is unfolded.
class TreeModel {
public:
    explicit TreeModel(const Playback& playback) : playback_(playback) {}

    /// Forgets the folds of the last recording.
    void reset();
    /// Keeps them for a recording with other detail, which may have come for the last unfold().
    void renumber(const Renumbering& numbers);
    NodeId lastUnfolded() const { return lastUnfolded_; }
    /// Lays out the tree for the present moment. The overview is planned for so much room.
    TreeLayout layOut(int columns, int rows);

    void fold(NodeId node);
    void unfold(NodeId node);
    void unfoldAll(NodeId node);
    /// Gives each node of a stack its own column.
    void spread(const TreeItem& stack);

private:
    struct Plan {
        NodeId root = kNoNode;
        NodeId end = 0;
        bool isComplete = false;
        int columns = 0;
        int rows = 0;
        bool isByWork = false;

        bool operator==(const Plan&) const = default;
    };

    /// A node that hangs on a thread gets a lasting place, so that what the user opened stays.
    void pin(NodeId node);

    const Playback& playback_;
    Plan plan_;
    Folding overview_;
    Folding byUser_;
    std::unordered_set<NodeId> shut_;
    NodeId lastUnfolded_ = kNoNode;
};

} // namespace hashwood
