#include "ui/panels/inspector/subject_inspection.h"

#include "core/base/overloaded.h"
#include "core/table/table_info.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/technique_wording.h"
#include "ui/present/wording/wording.h"

namespace hashwood {
namespace {

/// The parent's key, and the numbers that the last move XORs out of it and into it.
void addXors(Inspection& result, const Recording& recording, const Rules& rules,
             const ExactKey& position, NodeId node) {
    const ExactKey parent = recording.positionOf(recording.replay.node(node).parent);
    const auto line = [](const char* sign, ZobristKey number, const QString& text) {
        return QString("%1 %2… %3").arg(sign).arg(number >> 40U, 6, 16, QChar('0')).arg(text);
    };
    QStringList lines{line(" ", rules.zobrist(parent),
                           QObject::tr("before %1").arg(Names(recording).moveTo(node)))};
    const std::array parts{rules.zobristParts(parent), rules.zobristParts(position)};
    for (const std::size_t side : {0U, 1U}) {
        for (const ZobristPart& part : parts[side]) {
            if (std::ranges::find(parts[1 - side], part) == parts[1 - side].end()) {
                lines << line("^", part.number, toQt(part.feature));
            }
        }
    }
    lines << line("=", rules.zobrist(position), QObject::tr("this board"));
    result.notes.push_back({QObject::tr("The move's XORs"), lines.join('\n'), true});
}

void addWayToBucket(Inspection& result, const Recording& recording, const SearchSubject& search,
                    const ExactKey& position, NodeId node, const TableSize& size) {
    if (size.buckets == 0) {
        return;
    }
    if (const TableInfo& table = tableInfo(search.settings.table.kind); table.ownRule) {
        result.notes.push_back({table.hasLoad() ? QObject::tr("From board to bucket")
                                                : QObject::tr("From board to first slot"),
                                QString("%1 = %2")
                                    .arg(translated(table.ownRule->name))
                                    .arg(recording.bucketOf(position, size).value_or(0))});
        return;
    }
    const HashKind kind = search.settings.table.hash;
    // A mirror image's key does not come from the parent's.
    if (kind == HashKind::Zobrist && node != kNoNode &&
        recording.replay.node(node).parent != kNoNode && recording.positionOf(node) == position) {
        addXors(result, recording, search.match.rules(), position, node);
    }
    const KeyText text = search.match.rules().speller()(position);
    constexpr qsizetype kLongestShown = 12;
    QString input = toQt(text.view());
    input = input.size() > kLongestShown ? input.left(kLongestShown - 1) + "…" : input;
    const std::optional<Recording::Address> address = recording.addressOf(position, size);
    if (!address) {
        return;
    }
    const QString value = hashText(address->hash);
    const QString function =
        kind == HashKind::Zobrist
            ? QObject::tr("Zobrist key")
            : QString("%1(\"%2\")").arg(translated(choiceOf(kind).label), input);
    const QString named =
        search.settings.table.mixesHash ? QObject::tr("%1, mixed").arg(function) : function;
    result.notes.push_back(
        {node != kNoNode && recording.positionOf(node) != position
             ? QObject::tr("From the board that stands for it to bucket")
             : QObject::tr("From board to bucket"),
         QString("%1\n= %2\n%3")
             .arg(size.seed > 0 ? QObject::tr("The table's hash since its last cycle") : named,
                  value,
                  reductionText(recording, size, *address,
                                tableInfo(search.settings.table.kind).reduction != nullptr ? "h"
                                                                                           : "")
                      .trimmed())});
}

/// All that the engine has said in a node, beside its events.
void addRemarks(Inspection& result, const Cursor& cursor, const ImportedTrace& trace, NodeId node) {
    constexpr std::size_t kMostFields = 40;
    const Recording& recording = cursor.recording();
    const ImportedTrace::NodeFacts& facts = trace.nodes[node];
    std::vector<Inspection::Fact> said;
    const auto add = [&](const QString& name, const QString& text) {
        if (!text.isEmpty()) {
            said.push_back({name, text});
        }
    };
    if (cursor.replay().node(node).leave < cursor.moment()) {
        add(QObject::tr("Why it returned"), toQt(excerpt(trace.text(facts.reason))));
    }
    add(QObject::tr("Skipped"), TechniqueWording(recording, node).skips(cursor.moment(), 60));
    add(QObject::tr("Static evaluation"),
        std::isnan(facts.eval)
            ? QString()
            : ScoreWording(recording).ofWritten(facts.eval, cursor.replay().entering(node).side));
    add(QObject::tr("Excluded move"), Names(recording).nameOf(facts.position, facts.excluded));
    add(QObject::tr("Filtered"), facts.hidesChildren
                                     ? QObject::tr("Some of its children are not in the trace.")
                                     : QString());
    for (const Remark& remark : trace.remarks.upTo(facts.remarks)) {
        if (remark.kind == Remark::Kind::Field && remark.moment <= cursor.moment() &&
            said.size() < kMostFields) {
            add(toQt(excerpt(trace.text(remark.name), 40)), toQt(excerpt(trace.text(remark.text))));
        }
    }
    // After the moves that lead here, and before what any node has.
    result.notes.insert(result.notes.begin() +
                            (cursor.replay().node(node).parent == kNoNode ? 0 : 1),
                        said.begin(), said.end());
}

void addWritten(Inspection& result, const ImportedTrace& trace, const ExactKey& position,
                NodeId node) {
    if (TraceNames::isIdentified(position)) {
        result.notes.push_back(
            {QObject::tr("Position"), toQt(excerpt(trace.names.textOf(position)))});
    }
    if (node == kNoNode) {
        return;
    }
    const ImportedTrace::NodeFacts& facts = trace.nodes[node];
    if (facts.key != ImportedTrace::NodeFacts::kNone) {
        result.notes.push_back({QObject::tr("Key"), toQt(excerpt(trace.names.keyText(facts.key)))});
    }
    result.notes.push_back(
        {QObject::tr("In the file"),
         QObject::tr("The node is entered in line %1.").arg(countText(facts.line))});
}

} // namespace

void addEnginesWords(Inspection& result, const Cursor& cursor, NodeId node) {
    if (const ImportedTrace* const trace = cursor.recording().importedTrace()) {
        addRemarks(result, cursor, *trace, node);
    }
}

void addSubjectNotes(Inspection& result, const Cursor& cursor, const ExactKey& position,
                     NodeId node) {
    const Recording& recording = cursor.recording();
    std::visit(Overloaded{[&](const SearchSubject& search) {
                              addWayToBucket(result, recording, search, search.filed(position),
                                             node, cursor.table().size());
                          },
                          [&](const TraceSubject& subject) {
                              addWritten(result, subject.trace, position, node);
                          },
                          [](const SubjectDefaults& /*other*/) {}},
               recording.subject);
}

} // namespace hashwood
