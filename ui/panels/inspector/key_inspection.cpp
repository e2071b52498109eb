#include "ui/panels/inspector/key_inspection.h"

#include "core/hash/hash_working.h"
#include "core/table/table_info.h"
#include "ui/panels/inspector/bucket_inspection.h"
#include "ui/present/wording/names.h"
#include "ui/present/wording/wording.h"
#include <QCoreApplication>

namespace hashwood {
namespace {

class KeyInspector {
    Q_DECLARE_TR_FUNCTIONS(KeyInspector)

public:
    KeyInspector(const Cursor& cursor, const KeySubject& keys)
        : cursor_(cursor), replay_(cursor.replay()), keys_(keys),
          settings_(cursor.recording().tableSettings()), table_(cursor.table()) {}

    Inspection inspection() const {
        const Selection selection = cursor_.selection();
        if (const auto* const entry = std::get_if<EntryId>(&selection)) {
            return ofEntry(*entry);
        }
        if (const auto* const bucket = std::get_if<SelectedBucket>(&selection)) {
            return inspectBucket(cursor_, bucket->index, [this](EntryId entry) {
                return quotedKey(operationOf(entry).key);
            });
        }
        if (cursor_.moment() == 0 || cursor_.showsSummary()) {
            return {.title = tr("Inspector"),
                    .notes = {{{}, tr("Click an entry in the table to see it here.")}}};
        }
        const std::uint64_t number = KeySubject::numberAt(replay_, cursor_.moment() - 1);
        const KeySubject::Operation operation = keys_.operation(number);
        const std::array verbs{tr("Insert"), tr("Find"), tr("Remove")};
        Inspection result{.title = tr("%1, operation %2")
                                       .arg(verbs.at(static_cast<std::size_t>(operation.verb)),
                                            countText(number + 1))};
        addKey(result, {{number}});
        return result;
    }

private:
    KeySubject::Operation operationOf(EntryId entry) const {
        return keys_.operationOf(replay_.entry(entry).key);
    }

    Inspection ofEntry(EntryId entry) const {
        const Bucket bucket = cursor_.spotlight().bucket.value_or(0);
        const std::optional<Place> place = table_.placeOf(bucket, entry);
        Inspection result{.title = place ? tr("Table entry") : tr("Entry, no longer in the table")};
        if (place) {
            result.facts.push_back({tr("In bucket"), bucketText(cursor_, bucket)});
        }
        if (place && table_.shape() == TableShape::Chains) {
            result.facts.push_back(
                {tr("In its chain"),
                 tr("%1 of %2").arg(countText(*place + 1), countText(table_.lengthOf(bucket)))});
        }
        result.facts.push_back(
            {tr("Inserted by operation"), countText(replay_.entry(entry).key.words[0] + 1)});
        addKey(result, replay_.entry(entry).key);
        return result;
    }

    void addKey(Inspection& result, const ExactKey& key) const {
        const auto [hash, buckets, home] =
            cursor_.recording().addressOf(key, table_.size()).value_or(Recording::Address());
        const KeySubject::Operation operation = keys_.operationOf(key);
        result.facts.push_back({tr("Home bucket"), bucketText(cursor_, home)});
        result.facts.push_back({tr("Bytes"), countText(operation.key.size())});
        result.notes.push_back({tr("Key"), quotedKey(operation.key)});
        if (!operation.value.empty()) {
            result.notes.push_back({tr("Value"), quotedKey(operation.value)});
        }
        result.notes.push_back(
            {tr("Hash"), table_.size().seed > 0
                             ? hashText(hash)
                             : toQt(finalValue(settings_.hashFunction(), operation.key, buckets))});
        if (const auto secondHash = tableInfo(settings_.kind).secondHash;
            secondHash != nullptr && buckets > 1) {
            if (result.notes.back().value != hashText(hash)) {
                // A negative hash, or one beyond 64 bits, has a stand-in.
                result.notes.push_back({tr("Taken as"), hashText(hash)});
            }
            result.notes.push_back({tr("Second hash"), toQt(secondHash(hash, buckets))});
        }
    }

    const Cursor& cursor_;
    const Replay& replay_;
    const KeySubject& keys_;
    const TableSettings& settings_;
    const TableState& table_;
};

} // namespace

Inspection inspect(const Cursor& cursor, const KeySubject& keys) {
    return KeyInspector(cursor, keys).inspection();
}

} // namespace hashwood
