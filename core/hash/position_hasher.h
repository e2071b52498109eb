#pragma once

#include "core/base/keys.h"
#include "core/hash/hashes.h"

#include <cassert>

namespace hashwood {

/// A position as a table sees it.
struct PositionKey {
    ZobristKey zobrist = 0;
    ExactKey exact;

    bool operator==(const PositionKey&) const = default;
};

/// Picks a position's bucket with the chosen hash.
class PositionHasher {
public:
    PositionHasher(HashKind kind, KeySpeller spell) : kind_(kind), spell_(spell) {}

    std::uint64_t hash(const PositionKey& key, Bucket buckets) const {
        return kind_ == HashKind::Zobrist ? key.zobrist
                                          : hashBytes(kind_, spell_(key.exact).view(), buckets);
    }

    Bucket operator()(const PositionKey& key, Bucket buckets) const {
        assert(buckets > 0);
        return static_cast<Bucket>(hash(key, buckets) % buckets);
    }

private:
    HashKind kind_;
    KeySpeller spell_;
};

} // namespace hashwood
