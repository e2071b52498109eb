#pragma once

#include "core/trace/audit.h"
#include "core/trace/chunk.h"

// A long search is cut into sections, each of which begins as a node is entered. The place between
// two is a seam. The outline of a section has only the nodes that are open at one of its two seams,
// and their children. So any section can be replayed in outline or in full, and still fit the next.

namespace hashwood {

/// What an outline leaves out, in figures. Its misses are all NeverStored: it would take a memory
/// of every position to tell the evicted ones.
template <class Count> struct Omission {
    Count nodes = 0;
    Count transpositions = 0;
    /// By ProbeClass.
    std::array<Count, kProbeClasses> probes{};

    template <class Other> Omission& operator+=(const Omission<Other>& other) {
        nodes += other.nodes;
        transpositions += other.transpositions;
        std::ranges::transform(probes, other.probes, probes.begin(), std::plus<Count>());
        return *this;
    }

    Omission& operator-=(const Omission& other) {
        nodes -= other.nodes;
        transpositions -= other.transpositions;
        std::ranges::transform(probes, other.probes, probes.begin(), std::minus<Count>());
        return *this;
    }

    bool operator==(const Omission&) const = default;
};

/// Of one node of an outline: its own probe, and all below it unless its children are there too.
using Gap = Omission<std::uint32_t>;

/// How the nodes of one remaining depth have ordered their moves.
struct DepthCounts {
    static constexpr std::size_t kPlacesApart = 8;

    std::uint64_t nodes = 0;
    /// The nodes of their subtrees, and those of them from the horizon on.
    std::uint64_t work = 0;
    std::uint64_t quiescent = 0;
    std::uint64_t parents = 0;
    std::uint64_t children = 0;
    std::uint64_t researches = 0;
    std::uint64_t cutoffs = 0;
    std::uint64_t firstChildCutoffs = 0;
    std::uint64_t sumOfPlaces = 0;
    /// By the place of the cutting move, from the first. The last has all later ones too.
    std::array<std::uint64_t, kPlacesApart> cutoffsByPlace{};
};

/// A section in outline.
struct Section {
    /// Only Enter, Skip, Cutoff and Leave.
    std::vector<Event> events = {};
    /// One for each Enter.
    std::vector<Gap> gaps = {};
    /// How the search stands at its end. The first section is empty, and has the start.
    Pulse end = {};
    bool endsSearch = false;
    /// A hash of all events so far, by which a second run is known to be the same.
    std::uint64_t digest = 0;
    /// Of all nodes that have ended, from depth 0 up. It may be empty.
    std::vector<DepthCounts> byDepth = {};
};

using SharedSection = std::shared_ptr<const Section>;

} // namespace hashwood
