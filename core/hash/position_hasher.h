#pragma once

#include "core/base/keys.h"
#include "core/base/random.h"
#include "core/hash/hashes.h"
#include <utility>

namespace hashwood {

/// A position as a table sees it.
struct PositionKey {
    ZobristKey zobrist = 0;
    ExactKey exact;

    bool operator==(const PositionKey&) const = default;
};

/// For the tables that the program keeps for itself.
struct ExactKeyHasher {
    std::uint64_t operator()(const ExactKey& key, Bucket /*buckets*/) const {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : key.words) {
            hash = mixBits(hash ^ word);
        }
        return hash;
    }
};

/// Hashes positions with the chosen function.
class PositionHasher {
public:
    PositionHasher(Hash hash, KeySpeller spell) : hash_(std::move(hash)), spell_(spell) {}

    KeySpeller speller() const { return spell_; }
    /// Whether the Zobrist key is the hash, as it is.
    bool isZobrist() const { return hash_.kind == HashKind::Zobrist && !hash_.mixes; }

    std::uint64_t operator()(const PositionKey& key, Bucket buckets) const {
        if (hash_.kind != HashKind::Zobrist) {
            return hash_(spell_(key.exact).view(), buckets);
        }
        return hash_.finish(key.zobrist);
    }

    /// See Hash::seeded.
    static std::uint64_t seeded(const PositionKey& key, std::uint32_t seed) {
        return mixBits(key.zobrist + mixBits(seed));
    }

    KeyHashes hashesOf(const PositionKey& key) const {
        return {[*this, key](Bucket buckets) { return (*this)(key, buckets); },
                [key](std::uint32_t seed) { return seeded(key, seed); }};
    }

private:
    Hash hash_;
    KeySpeller spell_;
};

} // namespace hashwood
