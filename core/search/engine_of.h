#pragma once

#include "core/search/count.h"
#include "core/search/deepening.h"
#include "core/search/perft.h"

namespace hashwood {

template <Game G> class EngineOf final : public Engine {
public:
    SearchResult search(const Match& match, const SearchSettings& settings,
                        TranspositionTable& table, std::stop_token stop,
                        const Recording* recording) const override {
        Limiter limiter(settings.limits.time, std::move(stop));
        if (recording == nullptr) {
            Silent silent;
            return run(match, settings, table, limiter, silent);
        }
        Recorder recorder(*recording, table);
        SearchResult result = run(match, settings, table, limiter, recorder);
        if (recording->auditsAll) {
            result.audit = recorder.audit();
        }
        return result;
    }

    PerftResult perft(const ExactKey& position, Depth depth, Table<PathCount>& table,
                      std::stop_token stop) const override {
        return Perft<G>(table, std::move(stop)).run(G::unpack(position), depth);
    }

    CountResult count(const ExactKey& position, Depth depth, std::size_t mostPositions,
                      std::stop_token stop) const override {
        return countPositions<G>(position, depth, mostPositions, stop);
    }

private:
    template <class Observer>
    static SearchResult run(const Match& match, const SearchSettings& settings,
                            TranspositionTable& table, Limiter& limiter, Observer& observer) {
        Path<G> path;
        const G root = playOut(match.startText(), match.moves(), path);
        Search<G, Observer> search{
            .table = table,
            .observer = observer,
            .limiter = limiter,
            .path = path,
            .trust = settings.algorithm == Algorithm::Engine ? Trust::Practical : Trust::Strict,
            .nodeLimit = settings.limits.nodes.value_or(std::numeric_limits<std::uint64_t>::max()),
            .storePlies = settings.storePlies.value_or(kMaxPly),
            .usesSymmetry = settings.symmetry};

        table.beginSearch();
        observer.begin(search.progress, search.interrupt);
        // Writing down a kept table must not use up the time to think.
        limiter.restartClock();
        SearchResult result = match.isOver() ? visitFinished(search, root, match.now().outcome)
                                             : deepen(search, root, settings);
        observer.send();

        result.nodes = search.progress.nodes;
        result.seconds = limiter.elapsed().count();
        result.counts = search.progress.counts;
        result.size = table.size();
        return result;
    }

    template <class Observer>
    static SearchResult visitFinished(Search<G, Observer>& search, const G& root, Outcome outcome) {
        SearchResult result;
        result.outcome = outcome;
        result.score = isLoss(outcome) ? lossIn(0) : kDraw;
        search.progress.nodes = 1;
        search.observer.observe(
            Enter{.window = {},
                  .fingerprint = fingerprintOf(Filing(root, search.usesSymmetry).key().zobrist),
                  .side = root.sideToMove()});
        search.observer.observe(
            Leave{.score = result.score, .bound = Bound::Exact, .source = Source::GameOver});
        return result;
    }
};

} // namespace hashwood
