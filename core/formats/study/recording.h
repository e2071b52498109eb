#pragma once

#include "core/formats/study/bytes.h"
#include "core/formats/study/study.h"

namespace hashwood {

inline void requireSoundMap(const Pulse& pulse) {
    requireSound(!pulse.occupancy ||
                     (pulse.size.buckets > 0 && pulse.bucketsPerRange > 0 &&
                      (pulse.size.buckets - 1) / pulse.bucketsPerRange < pulse.occupancy->size()),
                 "a map does not cover its table");
}

/// What a replay of the search has in full, from the nodes that are open at its start.
void writeRecording(ByteWriter& bytes, const SavedSearch& search, const Replay& replay,
                    const Pacer& pacer);

/// The views rely on a recording to be that of a real search, so each event is held against the
/// rules and the table. Throws InputError.
void readRecording(ByteReader& bytes, const SavedSearch& search, const ChunkSink& sink,
                   const Pacer& pacer);

// A long search has these in place of one recording: its outline, and the pages that were seen.

void writeLongSearch(ByteWriter& bytes, const SavedSearch& search, const Pacer& pacer);
/// Fills the search's outline and replay. Throws InputError.
void readLongSearch(ByteReader& bytes, SavedSearch& search, const Pacer& pacer);

} // namespace hashwood
