#pragma once

#include "ui/present/theme/theme.h"
#include "ui/session/playback.h"

#include <QLabel>
#include <QPushButton>

class QTextBrowser;

namespace hashwood {

/// Explains in a few sentences what the cursor rests on: a hit, the first chain, a resize, the move
/// that was chosen, or the line that the user has asked about. It hides when there is nothing to
/// explain.
class InsightCard : public QWidget {
    Q_OBJECT

public:
    explicit InsightCard(Playback& playback);

    /// `storer` and `hit` are the two ends of the hit on show, or kNoNode.
    void refresh(bool explainsEvents, NodeId storer, NodeId hit);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Insight {
        Meaning meaning = Meaning::Path;
        QString title;
        QStringList paragraphs;
        bool hasTwoOrders = false;
    };

    Insight ofQuestion() const;
    /// The hit is on an entry of the same board, and not of an image or a set.
    bool showsOneBoard() const;
    Insight ofHit() const;
    Insight ofChain() const;
    Insight ofResize() const;
    /// None unless the pass on show ends with the search's move.
    std::optional<Insight> ofChoice() const;

    Playback& playback_;
    Meaning meaning_ = Meaning::Path;
    /// The node that stored an entry, and the one that hit it.
    std::array<NodeId, 2> nodes_{kNoNode, kNoNode};
    /// An answer is worked out once, since that reads a whole subtree.
    std::optional<std::vector<Move>> answered_;
    QLabel* title_;
    QTextBrowser* text_;
    QPushButton* orders_;
    QPushButton* goOn_;
    QPushButton* done_;
};

} // namespace hashwood
