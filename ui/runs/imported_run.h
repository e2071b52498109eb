#pragma once

#include "core/formats/study/study.h"
#include "core/formats/trace/imported_trace.h"
#include "ui/runs/tree_run.h"

namespace hashwood {

/// Another engine's search, from a trace file.
class ImportedRun final : public TreeRun {
public:
    /// Of no file.
    ImportedRun() { trace_.table.kind = TableKind::None; }
    /// It takes long, and may run on any thread. Throws InputError.
    ImportedRun(std::string name, std::string_view text, const Pacer& pacer);

    const ImportedTrace& trace() const { return trace_; }
    /// Without a frame if there is no file.
    const SavedTrace& source() const { return source_; }
    /// Of the file's text, cut to what a line can show.
    static QString excerpt(std::string_view text, qsizetype longest = 200);

    bool isGrowing() const override { return false; }
    const TableSettings& tableSettings() const override { return trace_.table; }
    bool isSameKey(const ExactKey& one, const ExactKey& other) const override {
        return filed(one) == filed(other);
    }
    std::optional<std::uint64_t> hashOf(const ExactKey& key, Bucket buckets) const override;
    bool knowsGrowth() const override { return false; }

    std::optional<GameId> knownGame() const override { return trace_.header.game; }
    std::optional<Algorithm> algorithm() const override { return std::nullopt; }
    bool hasWindows() const override { return trace_.hasWindows; }
    QString subject() const override;
    QString invitation() const override;
    ExactKey positionOf(NodeId node) const override { return trace_.nodes[node].position; }
    std::optional<Depth> depthOf(NodeId node) const override {
        return trace_.nodes[node].hasDepth ? TreeRun::depthOf(node) : std::nullopt;
    }
    QString noteOn(NodeId node) const override;
    ExactKey filed(const ExactKey& position) const override { return trace_.names.filed(position); }
    Fingerprint fingerprintOfFiled(const ExactKey& position) const override {
        return trace_.names.fingerprintOf(position);
    }
    Side sideToMove(const ExactKey& position) const override {
        return trace_.names.sideOf(position);
    }
    QString nameOf(const ExactKey& position, Move move) const override {
        return excerpt(trace_.names.nameOf(position, move), 24);
    }
    void paintPosition(QPainter& painter, const QRectF& box, const ExactKey& position,
                       Move last) const override;
    double worthOf(Score score) const override { return trace_.scores.numberOf(score); }
    QString worthText(Score score) const override;
    Query parseQuery(const QString& text) const override;

private:
    /// The last node that these moves lead to from a root, or kNoNode.
    NodeId nodeAfter(const QStringList& moves) const;

    ImportedTrace trace_;
    SavedTrace source_;
};

} // namespace hashwood
