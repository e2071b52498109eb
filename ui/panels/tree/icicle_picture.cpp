#include "ui/panels/tree/icicle_picture.h"

#include "ui/present/theme/drawing.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/score_wording.h"
#include "ui/present/wording/wording.h"
#include <QCoreApplication>
#include <QPainter>
#include <cmath>

namespace hashwood {
namespace {

/// A node as wide as it is on the screen, or all those in one column of pixels.
struct Block {
    NodeId node;
    int left;
    int right;
};

class IcicleArtist {
    Q_DECLARE_TR_FUNCTIONS(IcicleArtist)

public:
    IcicleArtist(const Recording& recording, const IcicleGeometry& geometry,
                 IcicleColouring colouring)
        : recording_(recording), replay_(recording.replay), geometry_(geometry),
          colouring_(colouring), edges_(geometry.rowEdges()),
          rows_(static_cast<std::size_t>(geometry.rows)) {
        const auto cover = [](std::vector<Block>& row, NodeId node, int x) {
            if (row.empty() || row.back().node != node) {
                row.push_back({node, x, x});
            }
            row.back().right = x + 1;
        };
        for (int x = 0; x < geometry.size.width(); ++x) {
            const IcicleSample sample = geometry.sampleAt(replay_, x);
            if (sample.isInGap) {
                cover(gaps_, sample.node, x);
            }
            for (NodeId node = sample.node; node != kNoNode; node = replay_.node(node).parent) {
                cover(rows_[replay_.node(node).ply], node, x);
            }
        }
    }

    /// One pixel for each row, stretched afterwards: far quicker than a rectangle for each block.
    void paintBlocks(QPainter& painter, bool isPale) const {
        QImage strips(geometry_.size.width(), geometry_.rows, QImage::Format_RGB32);
        strips.fill(theme().card);
        std::vector<QRgb> columnColours(static_cast<std::size_t>(strips.width()), 0);
        for (int row = 0; row < geometry_.rows; ++row) {
            auto* const pixels = reinterpret_cast<QRgb*>(strips.scanLine(row));
            for (const Block& block : rows_[static_cast<std::size_t>(row)]) {
                const int width = block.right - block.left;
                QRgb& ofColumn = columnColours[static_cast<std::size_t>(block.left)];
                QRgb colour = theme().chip.rgb();
                if (!isPale && (width > 1 || colouring_ == IcicleColouring::Values)) {
                    colour = colourOf(block.node).rgb();
                } else if (!isPale) {
                    ofColumn = ofColumn == 0 ? colourOfHits(nodesIn(block.left)).rgb() : ofColumn;
                    colour = ofColumn;
                }
                std::fill_n(pixels + block.left, width > 4 ? width - 1 : width, colour);
            }
        }
        for (const Block& gap : gaps_) {
            const int width = gap.right - gap.left;
            const int top = replay_.node(gap.node).ply;
            const QColor colour = strips.pixelColor(gap.left, top);
            for (int below = 1; below <= kRowsOfGap; ++below) {
                std::fill_n(reinterpret_cast<QRgb*>(strips.scanLine(top + below)) + gap.left,
                            width > 4 ? width - 1 : width, fadedBy(colour, below).rgb());
            }
        }
        for (int row = 0; row < geometry_.rows; ++row) {
            const QRectF strip = rectOf({0, 0, strips.width()}, row);
            painter.drawImage(strip, strips, QRectF(0, row, strips.width(), 1));
        }
    }

    void paintLabels(QPainter& painter) const {
        const ScoreWording scores(recording_, ScoreWording::Length::Brief);
        painter.setFont(pictureFont(10));
        const QFontMetricsF metrics(painter.font());
        if (geometry_.foldedRows > 0) {
            paintFoldedLine(painter);
        }
        for (int row = geometry_.foldedRows; row < geometry_.rows && rectOf({}, row).height() >= 10;
             ++row) {
            for (const Block& block : rows_[static_cast<std::size_t>(row)]) {
                const QRectF box = rectOf(block, row).adjusted(2, 0, -3, 0);
                if (box.width() < 18) {
                    continue;
                }
                QString text = row == 0 ? Names(recording_).passOf(block.node)
                                        : Names(recording_).moveTo(block.node);
                if (box.width() > 90) {
                    text += " · " + (colouring_ == IcicleColouring::Values
                                         ? scores.knownOf(block.node, kNever)
                                         : briefCount(replay_.workOf(block.node) - 1));
                }
                if (metrics.horizontalAdvance(text) <= box.width()) {
                    painter.setPen(qGray(colourOf(block.node).rgb()) > 135 ? QColor(0x1b2230)
                                                                           : QColor(Qt::white));
                    paintFitted(painter, box, text);
                }
            }
        }
    }

    /// One false hit among the nodes of a column is enough for its mark.
    void paintFalseHits(QPainter& painter) const {
        const bool hasAny = replay_.hasAny(ProbeClass::FalseHit);
        NodeId done = 0;
        double free = 0;
        for (int x = 0; hasAny && x < geometry_.size.width(); ++x) {
            const Nodes nodes = nodesIn(x);
            const double middle =
                (geometry_.xOf(replay_, nodes.first) + geometry_.xOf(replay_, nodes.second)) / 2;
            if (std::exchange(done, nodes.second) != nodes.second && middle >= free &&
                replay_.countAmong(ProbeClass::FalseHit, nodes.first, nodes.second) > 0) {
                paintMarker(painter, Meaning::FalseHit, {middle, edges_.back() + 5}, 7);
                free = middle + 6;
            }
        }
    }

private:
    /// From the first up to but not including the second.
    using Nodes = std::pair<NodeId, NodeId>;

    QRectF rectOf(const Block& block, int row) const {
        const double top = edges_[static_cast<std::size_t>(row)];
        const double height = edges_[static_cast<std::size_t>(row) + 1] - top;
        return {static_cast<double>(block.left), top, static_cast<double>(block.right - block.left),
                height >= 5 ? height - 1 : height};
    }

    void paintFoldedLine(QPainter& painter) const {
        const auto rows = static_cast<std::size_t>(geometry_.foldedRows);
        const NodeId last = replay_.node(geometry_.filling).parent;
        const QRectF box(0, 0, geometry_.size.width(), edges_[rows]);
        const Names names(recording_);
        painter.fillRect(box, theme().card);
        painter.setPen(theme().muted);
        paintFitted(painter, box,
                    tr("%1, after %2")
                        .arg(names.passOf(replay_.rootOf(last)),
                             names.movesTo(last, geometry_.size.width() / 50)));
    }

    Nodes nodesIn(int x) const {
        const NodeId first = geometry_.nodeAt(replay_, x);
        return {first, std::min(replay_.nodeCount(),
                                std::max(first + 1, geometry_.nodeAt(replay_, x + 1)))};
    }

    QColor colourOfHits(Nodes nodes) const {
        const std::uint64_t hits =
            replay_.countAmong(Mark::Transposition, nodes.first, nodes.second);
        return icicleColour(
            IcicleColouring::Hits,
            static_cast<double>(hits) /
                std::max(1.0, placeOf(replay_, nodes.second) - placeOf(replay_, nodes.first)));
    }

    QColor colourOf(NodeId id) const {
        const Node& node = replay_.node(id);
        if (colouring_ == IcicleColouring::Hits) {
            return node.hit == HitKind::False ? theme().of(Meaning::FalseHit)
                                              : colourOfHits({id, replay_.endOf(id)});
        }
        const Leave* const leave = replay_.resultOf(id);
        if (leave == nullptr) {
            return theme().chip;
        }
        if (recording_.traits().isOnePlayer) {
            return icicleColour(colouring_, leave->bound == Bound::Upper ? 0 : 1);
        }
        const Score score = replay_.entering(id).side == Side::First ? leave->score : -leave->score;
        const double lead = isDecisive(score) ? score : recording_.worthOf(score) / 3;
        return icicleColour(colouring_, 0.5 + 0.5 * lead / (1 + std::abs(lead)));
    }

    const Recording& recording_;
    const Replay& replay_;
    const IcicleGeometry& geometry_;
    IcicleColouring colouring_;
    std::vector<double> edges_;
    std::vector<std::vector<Block>> rows_;
    std::vector<Block> gaps_;
};

} // namespace

NodeId IcicleGeometry::nodeAt(const Replay& replay, double x) const {
    const double place = std::max(0.0, placeAt(x));
    if (place >= placeOf(replay, replay.nodeCount())) {
        return replay.nodeCount();
    }
    return replay.hasGaps() ? replay.nodeAfter(static_cast<std::uint64_t>(place))
                            : static_cast<NodeId>(place);
}

IcicleSample IcicleGeometry::sampleAt(const Replay& replay, int column) const {
    const NodeId node = nodeAt(replay, column + 0.5);
    if (node == replay.nodeCount() || placeAt(column + 0.5) < placeOf(replay, node) + 1) {
        return {node == replay.nodeCount() ? kNoNode : node};
    }
    // The node after a seam is as fair a sample as any, and the whole way to it is known.
    const auto nodesOf = [](const Seam& seam) {
        return static_cast<double>(seam.section->end.nodes);
    };
    const auto seam = std::ranges::lower_bound(replay.seams(), placeAt(column), {}, nodesOf);
    const bool hasSeam = seam != replay.seams().end() && nodesOf(*seam) < placeAt(column + 1) &&
                         seam->tally.nodes < replay.nodeCount();
    return hasSeam ? IcicleSample{seam->tally.nodes} : IcicleSample{node, true};
}

NodeId IcicleGeometry::findFilling(const Replay& replay) const {
    constexpr int kFewest = 5;
    const NodeId right = nodeAt(replay, size.width() - 0.5);
    NodeId shared = right < replay.nodeCount() ? nodeAt(replay, 0.5) : kNoNode;
    while (shared != kNoNode && !replay.contains(shared, right)) {
        shared = replay.node(shared).parent;
    }
    return shared != kNoNode && replay.node(shared).ply >= kFewest ? shared : kNoNode;
}

std::vector<double> IcicleGeometry::rowEdges() const {
    constexpr double kMarkStrip = 11;
    const double fold = foldedRows > 0 ? 20 : 0;
    const double room = size.height() - kMarkStrip - fold;
    const int openRows = rows - foldedRows;
    const double top = std::clamp(room / openRows, std::min(20.0, room / 10), 44.0);
    const auto heightWith = [&](double ratio) {
        return top * (1 - std::pow(ratio, openRows)) / (1 - ratio);
    };
    double ratio = 0.9999;
    while (ratio > 0.1 && heightWith(ratio) > room) {
        ratio -= 0.004;
    }
    std::vector<double> edges;
    double y = 0;
    for (int row = 0; row <= rows; ++row) {
        edges.push_back(std::round(y));
        y += row < foldedRows ? fold / foldedRows : top * std::pow(ratio, row - foldedRows);
    }
    return edges;
}

QColor fadedBy(const QColor& colour, int rows) {
    return blend(colour, theme().card, 0.25 + 0.2 * rows);
}

QColor icicleColour(IcicleColouring colouring, double share) {
    if (colouring == IcicleColouring::Hits) {
        return blend(blend(theme().chip, theme().line, 0.3), theme().of(Meaning::Hit), 1.2 * share);
    }
    // As in a chess program's evaluation bar, light is good for White.
    return share < 0.5 ? blend(0x39424f, 0x98a1ad, 2 * share)
                       : blend(0x98a1ad, 0xf1e8d2, 2 * share - 1);
}

IciclePicture::IciclePicture(const Recording& recording, const IcicleGeometry& geometry,
                             IcicleColouring colouring, double pixelRatio) {
    const IcicleArtist artist(recording, geometry, colouring);
    for (QPixmap* const picture : {&coloured_, &pale_}) {
        *picture = QPixmap(geometry.size * pixelRatio);
        picture->setDevicePixelRatio(pixelRatio);
        picture->fill(theme().card);
        QPainter painter(picture);
        artist.paintBlocks(painter, picture == &pale_);
        if (picture == &coloured_) {
            artist.paintLabels(painter);
            artist.paintFalseHits(painter);
        }
    }
}

} // namespace hashwood
