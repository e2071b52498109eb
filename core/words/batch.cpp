#include "core/words/batch.h"

#include "core/table/chaining.h"
#include "core/table/table_settings.h"
#include "core/words/key_reader.h"

namespace hashwood {

Batch asIntegers(const Batch& batch) {
    Batch respelled{.verb = batch.verb, .values = batch.values};
    for (std::size_t index = 0; index < batch.keys.size(); ++index) {
        respelled.keys.add(asInteger(batch.keys[index]), batch.keys.lineOf(index));
    }
    return respelled;
}

Batch survivorsOf(const std::vector<std::shared_ptr<const Batch>>& batches,
                  const Interrupt& interrupt) {
    struct Survivor {
        std::string_view key;
        std::string_view value;
        bool isRemoved = false;
    };
    std::vector<Survivor> inOrder;
    ChainedMap<std::string_view, std::size_t, Hash> places(kDefaultDictionaryBuckets, {},
                                                           {HashKind::Xxh3});
    bool hasValues = false;
    for (const auto& batch : batches) {
        hasValues = hasValues || !batch->values.empty();
        for (std::size_t index = 0; index < batch->keys.size() && batch->verb != Verb::Find;
             ++index) {
            if (givesUp(interrupt, index)) {
                return {};
            }
            const std::string_view key = batch->keys[index];
            if (batch->verb == Verb::Remove) {
                if (const std::optional<std::size_t> place = places.remove(key).value) {
                    inOrder[*place].isRemoved = true;
                }
            } else if (const std::optional<std::size_t> place = places.find(key).value) {
                inOrder[*place].value = batch->valueOf(index);
            } else {
                places.insert(key, inOrder.size());
                inOrder.push_back({key, batch->valueOf(index)});
            }
        }
    }
    Batch survivors;
    for (const Survivor& each : inOrder) {
        if (!each.isRemoved) {
            survivors.keys.add(each.key);
            if (hasValues) {
                survivors.values.add(each.value);
            }
        }
    }
    return survivors;
}

} // namespace hashwood
