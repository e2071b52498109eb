#include "ui/panels/practice/question.h"

#include "core/base/random.h"
#include "core/table/table_info.h"
#include "ui/panels/practice/askers.h"
#include <QObject>

namespace hashwood {
namespace {

using Asker = std::function<std::optional<Question>(EventIndex)>;

/// Of the next few questions from `start`, the first that is or is not eventful; else the first.
template <class Kind>
std::optional<Question> pickQuestion(const Replay& replay, EventIndex start, EventIndex from,
                                     bool eventful, const Asker& ask) {
    constexpr int kMostCompared = 5;
    // A recording of millions of events in which none is fit must not stall the window.
    constexpr int kMostTried = 3000;
    std::optional<Question> first;
    int compared = 0;
    int tried = 0;
    for (EventIndex event = start;
         event < replay.length() && compared < kMostCompared && tried < kMostTried; ++event) {
        if (!std::holds_alternative<Kind>(replay.event(event)) ||
            tableOf(replay.event(event)) != TableId::Main) {
            continue;
        }
        ++tried;
        if (std::optional<Question> question = ask(event); question && question->moment >= from) {
            if (question->isEventful == eventful) {
                return question;
            }
            first = first ? first : question;
            ++compared;
        }
    }
    return first;
}

/// Where to look for a store: at the one that causes the next resize, or at one shortly before.
EventIndex nearResize(const Replay& replay, EventIndex from, int storesBefore) {
    EventIndex event = replay.marks(Mark::Resize).nextFrom(from);
    if (event == kNever) {
        return from;
    }
    while (event > from && storesBefore >= 0) {
        const auto* const store = std::get_if<Store>(&replay.event(--event));
        storesBefore -= store != nullptr && store->table == TableId::Main &&
                                store->outcome == StoreOutcome::Inserted
                            ? 1
                            : 0;
    }
    return event;
}

std::optional<Question> questionFrom(const Recording& recording, Topic topic, EventIndex from,
                                     bool eventful) {
    const Replay& replay = recording.replay;
    const auto asking = [&](auto ask) {
        return [&recording, ask](EventIndex event) { return ask(recording, event); };
    };
    switch (topic) {
    case Topic::WhichBucket:
        return pickQuestion<Probe>(replay, from, from, eventful, asking(askBucket));
    case Topic::HitOrMiss: {
        const EventIndex hit = replay.marks(Mark::Hit).nextFrom(from);
        return pickQuestion<Probe>(replay, eventful && hit != kNever ? hit : from, from, eventful,
                                   asking(askHit));
    }
    case Topic::WillResize:
        return pickQuestion<Store>(replay, nearResize(replay, from, eventful ? 0 : 1), from,
                                   eventful, asking(askResize));
    case Topic::AlphaAndBeta:
        return pickQuestion<Leave>(replay, from, from, eventful, asking(askWindow));
    case Topic::PlaceEach:
        for (EventIndex event = from; event < replay.length(); ++event) {
            if (std::holds_alternative<Store>(replay.event(event))) {
                return askPlace(recording, event);
            }
        }
        return std::nullopt;
    case Topic::NextCut: break;
    }
    return pickQuestion<Leave>(replay, from, from, eventful, asking(askCut));
}

} // namespace

QString whyNoQuestions(const Recording& recording, Topic topic) {
    const TableSettings& table = recording.tableSettings();
    if (topic == Topic::AlphaAndBeta || topic == Topic::NextCut) {
        return recording.traits().hasWindows ? QString()
                                             : QObject::tr("there is no search with α and β here");
    }
    if (table.kind == TableKind::None) {
        return QObject::tr("there is no table");
    }
    if (topic == Topic::PlaceEach) {
        return recording.traits().hasTree ? QObject::tr("it is for the keys of the Hash lab")
                                          : QString();
    }
    const TableInfo& kind = tableInfo(table.kind);
    const bool isPlainRemainder = kind.reduction == nullptr && !kind.ownRule &&
                                  !kind.stepRule.empty() && !kind.ownHash &&
                                  kind.arrayNames.front().empty() && table.hash != HashKind::Typed;
    if (topic == Topic::WhichBucket && !isPlainRemainder) {
        return QObject::tr("here it takes more than a remainder");
    }
    if (topic == Topic::WillResize && kind.extra == TableInfo::Extra::EntryArray) {
        return QObject::tr(
            "this table goes by the entries that it has used up, and not by its load");
    }
    if (topic != Topic::HitOrMiss && !recording.traits().knowsGrowth) {
        return QObject::tr("a trace does not say how its engine hashes, or when it grows");
    }
    if (topic == Topic::WhichBucket && table.kind == TableKind::Direct) {
        return QObject::tr("in a direct table the hash is the bucket");
    }
    return topic == Topic::WillResize && (!isDictionary(table.kind) || !table.growth.maxLoad)
               ? QObject::tr("the size is fixed")
               : QString();
}

std::optional<Question> nextQuestion(const Recording& recording, Topic topic, EventIndex from) {
    if (!whyNoQuestions(recording, topic).isEmpty()) {
        return std::nullopt;
    }
    const bool eventful = mixBits(from + std::uint64_t{recording.replay.length()}) % 2 == 0;
    // After the last resize every answer would be no.
    const bool isSpent = topic == Topic::WillResize &&
                         recording.replay.marks(Mark::Resize).countBefore(from) ==
                             recording.replay.marks(Mark::Resize).size() &&
                         recording.replay.marks(Mark::Resize).size() > 0;
    const std::optional<Question> ahead =
        isSpent ? std::nullopt : questionFrom(recording, topic, from, eventful);
    return ahead || topic == Topic::PlaceEach ? ahead : questionFrom(recording, topic, 0, eventful);
}

} // namespace hashwood
