#include "core/formats/study/study.h"

#include "core/base/input_file.h"
#include "core/base/text.h"
#include "core/formats/compression.h"
#include "core/formats/study/recording.h"
#include "core/formats/study/study_json.h"
#include <fmt/format.h>

namespace hashwood {
namespace {

void writeKeys(ByteWriter& bytes, const KeyList& keys) {
    bytes.put(keys.size());
    for (std::size_t index = 0; index < keys.size(); ++index) {
        bytes.putText(keys[index]);
    }
}

KeyList readKeyList(ByteReader& bytes) {
    KeyList keys;
    for (std::size_t count = bytes.takeCount(); count > 0; --count) {
        keys.add(bytes.takeText());
    }
    return keys;
}

/// What follows the first line.
std::string_view frameIn(std::string_view bytes) {
    if (!bytes.starts_with(kStudyMagic)) {
        throw InputError("it is not a study");
    }
    bytes.remove_prefix(kStudyMagic.size());
    const std::size_t end = bytes.substr(0, 12).find('\n');
    const std::optional<int> version = parseNumber<int>(bytes.substr(0, end));
    requireSound(version >= 1 && end != std::string_view::npos, "its first line has no version");
    if (version > kStudyVersion) {
        throw InputError(fmt::format("it is from a newer Hashwood, in version {} of the format; "
                                     "this one reads up to version {}",
                                     *version, kStudyVersion));
    }
    return bytes.substr(end + 1);
}

} // namespace

std::string writeStudy(const Study& study, const Pacer& pacer) {
    ByteWriter bytes;
    bytes.putText(headOf(study));
    for (const SavedSearch& search : study.searches) {
        search.outline ? writeLongSearch(bytes, search, pacer)
                       : writeRecording(bytes, search, *search.replay, pacer);
    }
    for (const SavedTrace& trace : study.traces) {
        bytes.putText(*trace.frame);
    }
    if (study.keys) {
        bytes.put(study.keys->batches.size());
        for (const auto& batch : study.keys->batches) {
            bytes.put(batch->verb);
            writeKeys(bytes, batch->keys);
            writeKeys(bytes, batch->values);
        }
    }
    requireSizeWithin(bytes.bytes().size(), kLargestStudyGigabytes);
    return fmt::format("{}{}\n", kStudyMagic, kStudyVersion) + compressed(bytes.bytes());
}

Study readStudy(std::string_view bytes, const Pacer& pacer) {
    const std::string content = decompressed(frameIn(bytes), kLargestStudyGigabytes);
    ByteReader reader(content);
    auto [study, pulses] = readHead(reader.takeText());
    for (std::size_t index = 0; index < study.searches.size(); ++index) {
        SavedSearch& search = study.searches[index];
        if (search.outline) {
            readLongSearch(reader, search, pacer);
            continue;
        }
        readRecording(
            reader, search, [&](Chunk chunk) { search.replay->append(std::move(chunk)); }, pacer);
        for (Pulse& pulse : pulses[index]) {
            Chunk chunk;
            chunk.pulse = std::move(pulse);
            search.replay->append(std::move(chunk));
        }
    }
    for (SavedTrace& trace : study.traces) {
        trace.frame = std::make_shared<const std::string>(reader.takeText());
    }
    for (std::size_t count = study.keys ? reader.takeCount() : 0; count > 0; --count) {
        Batch batch{reader.take(Verb::Remove), readKeyList(reader), readKeyList(reader)};
        requireSound(batch.values.empty() || batch.values.size() == batch.keys.size(),
                     "keys and values do not pair up");
        study.keys->batches.push_back(std::make_shared<const Batch>(std::move(batch)));
    }
    requireSound(reader.isAtEnd(), "it goes on after its end");
    return std::move(study);
}

} // namespace hashwood
