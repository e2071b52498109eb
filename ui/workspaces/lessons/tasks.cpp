#include "ui/workspaces/lessons/tasks.h"

#include "core/analysis/pace.h"
#include "core/base/overloaded.h"
#include "ui/panels/tree/tree_look.h"
#include "ui/present/wording/wording.h"
#include "ui/session/lab_session.h"
#include <QMap>
#include <ranges>

namespace hashwood {
namespace {

bool isAt(const Playback& playback, Landmark landmark) {
    const Replay& replay = playback.replay();
    const auto restsOn = [&](const MarkList& marks) {
        return (playback.isCloseUp() || playback.isAtEnd()) &&
               marks.lastBefore(playback.moment()) == playback.moment() - 1;
    };
    switch (landmark) {
    case Landmark::Hit: return restsOn(replay.marks(Mark::Transposition));
    case Landmark::FalseHit: return restsOn(replay.marks(ProbeClass::FalseHit));
    case Landmark::Eviction: return restsOn(replay.marks(Mark::Eviction));
    case Landmark::Resize: return restsOn(replay.marks(Mark::Resize));
    case Landmark::Cutoff: return restsOn(replay.marks(Mark::Cutoff));
    default: return playback.moment() == momentOf(replay, landmark);
    }
}

bool isAt(const Playback& playback, const ExactKey& position) {
    const Recording& recording = playback.recording();
    const NodeId node = playback.spotlight().node == kNoNode && playback.isCloseUp()
                            ? playback.currentNode()
                            : playback.spotlight().node;
    return node != kNoNode && recording.filed(recording.positionOf(node)) == position;
}

/// Whether its keys were the last that the learner did this to, and the show of it has ended.
bool hasOperated(LabSession& session, const task::Operate& operate) {
    const Batch& wanted = *operate.batch;
    const Batches done = session.saved().batches;
    std::size_t matched = wanted.keys.size();
    for (const auto& batch : done | std::views::reverse) {
        for (std::size_t index = batch->keys.size(); index-- > 0 && matched > 0; --matched) {
            if (batch == operate.given || batch->verb != wanted.verb ||
                batch->keys[index] != wanted.keys[matched - 1]) {
                return false;
            }
        }
    }
    return matched == 0 && session.playback().isAtEnd();
}

bool isOfKind(const Selection& selection, Selectable what) {
    switch (what) {
    case Selectable::Node: return std::holds_alternative<NodeId>(selection);
    case Selectable::Entry: return std::holds_alternative<EntryId>(selection);
    case Selectable::WholeBucket: break;
    }
    return std::holds_alternative<SelectedBucket>(selection);
}

Selection exampleOf(Selectable what, const Playback& playback) {
    if (what == Selectable::Node) {
        return NodeId{playback.tally().nodes > 1 ? 1U : 0U};
    }
    const TableState& table = playback.table();
    for (Bucket bucket = 0; bucket < table.size().buckets; ++bucket) {
        // The longest chain is the most telling.
        if (table.lengthOf(bucket) >=
            (table.shape() == TableShape::Chains ? table.size().longestChain : 1)) {
            return what == Selectable::Entry && table.lengthOf(bucket) > 0
                       ? Selection(table.entriesIn(bucket, 1).front())
                       : SelectedBucket{bucket};
        }
    }
    return {};
}

QStringList controlsFor(const task::Change& change, const Settings& present) {
    if (change.setting == "max-load") {
        return {change.scene.settings.table.growth.maxLoad && present.table.growth.maxLoad
                    ? "max-load"
                    : "fixed-size"};
    }
    // The field for a formula comes with the choice of one.
    if (change.setting == "hash-formula" || change.setting == "probe-formula") {
        return {toQt(change.setting), change.setting == "hash-formula" ? "hash" : "table"};
    }
    const QMap<QString, QString> renamed{{"buckets", "size"},
                                         {"depth", "depth-limit"},
                                         {"nodes", "node-limit"},
                                         {"without", "techniques"}};
    return {renamed.value(toQt(change.setting), toQt(change.setting))};
}

} // namespace

EventIndex momentOf(const Recording& recording, const Spot& spot) {
    if (const auto* const landmark = std::get_if<Landmark>(&spot)) {
        return momentOf(recording.replay, *landmark);
    }
    std::vector<NodeId> visits =
        recording.nodesWith(std::get<ExactKey>(spot), 0, recording.replay.nodeCount());
    if (recording.traits().isOnePlayer) {
        // A longer way there is a detour, and not what a step speaks of.
        std::ranges::stable_sort(visits, std::greater(),
                                 [&](NodeId node) { return recording.replay.node(node).ply; });
    }
    return visits.empty() ? kNever : recording.replay.node(visits.back()).arrival() + 1;
}

bool isDone(const Task& task, Stage& stage) {
    const Playback& playback = stage.playback();
    return std::visit(
        Overloaded{
            [&](const task::Reach& reach) {
                return std::visit([&](const auto& spot) { return isAt(playback, spot); },
                                  reach.spot);
            },
            [&](const task::Change& change) { return stage.shows(change.scene); },
            [&](const task::Operate& operate) { return hasOperated(*stage.lab(), operate); },
            [&](const task::Select& select) { return isOfKind(playback.selection(), select.what); },
            [&](const task::Look& look) { return lookOf(stage.panels().viewState()) == look.look; },
            [](const task::Answer&) { return false; },
            [&](const task::Solve&) { return stage.solved() != Stage::Solved::NotYet; }},
        task);
}

void demonstrate(const Task& task, Stage& stage) {
    Playback& playback = stage.playback();
    std::visit(
        Overloaded{
            [&](const task::Reach& reach) {
                playback.select({});
                playback.seek(momentOf(playback.recording(), reach.spot));
            },
            [&](const task::Change& change) { stage.change(change.scene); },
            [&](const task::Operate& operate) {
                if (hasOperated(*stage.lab(), operate)) {
                    playback.skipToEnd();
                } else {
                    stage.lab()->perform(operate.batch);
                }
            },
            [&](const task::Select& select) { playback.select(exampleOf(select.what, playback)); },
            [&](const task::Look& look) { stage.panels().restore(viewStateOf(look.look)); },
            [&](const task::Answer&) { stage.parts().timeline->practice().reveal(); },
            [&](const task::Solve&) { stage.showSolution(); }},
        task);
}

QStringList controlsFor(const Task& task, const Stage& stage) {
    return std::visit(
        Overloaded{
            [](const task::Reach& reach) {
                // In the order of Landmark.
                const QStringList names{"to-start",  "play",        "next-hit", "probes-false_hit",
                                        "run-until", "next-resize", "run-until"};
                const auto* const landmark = std::get_if<Landmark>(&reach.spot);
                return QStringList{landmark != nullptr ? names[static_cast<int>(*landmark)]
                                                       : "find",
                                   "find-text", "step-forward"};
            },
            [&](const task::Change& change) { return controlsFor(change, stage.settings()); },
            [](const task::Operate&) { return QStringList{"keys"}; },
            [](const task::Look& look) {
                return QStringList{look.look == TreeLook::Code ? "show-code" : "tree-view"};
            },
            [](const auto& /*other*/) { return QStringList(); }},
        task);
}

} // namespace hashwood
