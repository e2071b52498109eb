#pragma once

#include "core/catalogue/catalogue.h"
#include "core/formats/study/study.h"
#include "core/formats/trace/imported_trace.h"
#include "core/formats/uci_report.h"
#include "core/model/subject.h"

namespace hashwood {

/// Another engine's search, from a trace file.
struct TraceSubject : SubjectDefaults {
    /// Of no file.
    TraceSubject() { trace.table.kind = TableKind::None; }

    ImportedTrace trace;
    /// Of the searches of one file, at least the last has its frame.
    SavedTrace file;
    /// In place of a trace, all that is known of an engine that has not written one.
    std::shared_ptr<const UciReport> report;

    static TraceSubject ofReport(std::string engine, std::shared_ptr<const UciReport> report);
    bool hasFile() const { return trace.hasFile(); }

    SubjectTraits traits() const {
        const bool isOnePlayer = trace.header.game && gameInfo(*trace.header.game).isOnePlayer;
        return {.table = trace.table,
                .game = trace.header.game,
                .hasWindows = trace.hasWindows && !isOnePlayer,
                .knowsGrowth = false,
                .isOnePlayer = isOnePlayer};
    }
    ExactKey positionOf(const Replay& /*replay*/, NodeId node) const {
        return trace.nodes[node].position;
    }
    ExactKey filed(const ExactKey& position) const { return trace.names.filed(position); }
    Fingerprint fingerprintOfFiled(const ExactKey& position) const {
        return trace.names.fingerprintOf(position);
    }
    /// The bucket that the trace has named for the key, in a table of that size.
    std::optional<Bucket> toldBucketOf(const Replay& replay, const ExactKey& key,
                                       Bucket buckets) const;
    Side sideToMove(const ExactKey& position) const { return trace.names.sideOf(position); }
    std::string nameOf(const ExactKey& position, Move move) const;
    bool hasDepth(NodeId node) const { return trace.nodes[node].hasDepth; }
    std::string noteOn(NodeId node) const;
    double worthOf(Score score) const { return trace.scores.numberOf(score); }
    std::string worthText(Score score) const;
    /// The first event with a finding that has not happened at a moment, or kNever.
    EventIndex nextFinding(EventIndex from) const;
};

} // namespace hashwood
