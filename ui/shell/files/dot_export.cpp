#include "ui/shell/files/dot_export.h"

#include "ui/present/wording/names.h"
#include "ui/present/wording/score_wording.h"
#include "ui/present/wording/wording.h"

namespace hashwood {
namespace {

/// Graphviz reads escapes and HTML entities even in a plain label.
QString dotText(const QStringList& lines) {
    QStringList plain;
    for (QString line : lines) {
        std::ranges::replace_if(
            line, [](QChar each) { return each.category() == QChar::Other_Control; }, QChar(' '));
        plain << line.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    }
    plain.removeAll(QString());
    return '"' + plain.join("\\n") + '"';
}

std::vector<NodeId> nearestNodes(const Replay& replay, NodeId root, NodeId entered) {
    std::vector<NodeId> nodes{root};
    for (std::size_t level = 0; level < nodes.size();) {
        const std::size_t end = nodes.size();
        for (; level < end; ++level) {
            std::ranges::copy_if(replay.childrenOf(nodes[level]), std::back_inserter(nodes),
                                 [&](NodeId child) { return child < entered; });
        }
        if (nodes.size() > kMostDotNodes) {
            nodes.resize(end > 1 ? end : kMostDotNodes);
            break;
        }
    }
    std::ranges::sort(nodes);
    return nodes;
}

} // namespace

std::string dotOf(const Recording& recording, NodeId root, EventIndex moment) {
    const Replay& replay = recording.replay;
    const NodeId entered = replay.tallyAt(moment).nodes;
    const std::vector<NodeId> nodes = nearestNodes(replay, root, entered);
    const auto isShown = [&](NodeId node) { return std::ranges::binary_search(nodes, node); };
    QString dot = "digraph search {\n  ordering=out;\n  node [shape=box, style=\"rounded,filled\", "
                  "fillcolor=white, fontname=\"sans-serif\"];\n  edge [fontname=\"sans-serif\", "
                  "arrowhead=none];\n";
    for (const NodeId id : nodes) {
        const Node& node = replay.node(id);
        const std::uint64_t below = replay.workOf(id, entered) - 1;
        const EntryId hit =
            node.hit == HitKind::Revisit ? EntryId::None : recording.entryHitBy(id, moment);
        const QStringList lines{ScoreWording(recording).knownOf(id, moment),
                                moment > node.cutoff ? QObject::tr("cut-off") : QString(),
                                below > 0 && (replay.hasGapBelow(id) || !isShown(id + 1))
                                    ? QObject::tr("%1 below").arg(countText(below))
                                    : QString()};
        const char* const fill =
            node.hit == HitKind::False ? R"(, fillcolor="#f8d0cd")" : R"(, fillcolor="#fae3b8")";
        dot += QString("  n%1 [label=%2%3];\n")
                   .arg(QString::number(id), dotText(lines), hit == EntryId::None ? "" : fill);
        if (id != root) {
            const bool isBest =
                replay.node(node.parent).leave < moment && replay.bestChildOf(node.parent) == id;
            dot += QString("  n%1 -> n%2 [label=%3%4];\n")
                       .arg(QString::number(node.parent), QString::number(id),
                            dotText({Names(recording).moveTo(id)}), isBest ? ", penwidth=2.5" : "");
        }
        if (hit != EntryId::None && isShown(replay.entry(hit).storedBy)) {
            dot += QString("  n%1 -> n%2 [style=dashed, color=\"#cf8100\", arrowhead=normal, "
                           "constraint=false];\n")
                       .arg(id)
                       .arg(replay.entry(hit).storedBy);
        }
    }
    return (dot + "}\n").toStdString();
}

} // namespace hashwood
