#pragma once

#include "core/game/path.h"
#include "core/game/rules.h"

namespace hashwood {

template <Game G> class RulesOf final : public Rules {
public:
    std::string startText() const override { return G::start().text(); }

    SideRange sides() const override {
        if constexpr (Resizable<G>) {
            return {G::kShortestSide, G::kLongestSide};
        }
        return {};
    }

    BoardSize sizeOf([[maybe_unused]] const ExactKey& key) const override {
        if constexpr (Resizable<G>) {
            return G::unpack(key).size();
        }
        return {};
    }

    std::string startTextOn([[maybe_unused]] BoardSize size) const override {
        if constexpr (Resizable<G>) {
            return G::start(size).text();
        }
        return startText();
    }

    PositionAndMoves normalize(std::string_view text, Warnings& warnings) const override {
        PositionAndMoves read{std::string(text)};
        if constexpr (HasWrappedTexts<G>) {
            read = G::unwrap(text, warnings);
        }
        return {G::parse(read.position, warnings).text(), read.moves};
    }

    std::vector<Situation> situations(std::string_view start, std::span<const Move> moves,
                                      std::size_t first) const override {
        std::vector<Situation> all;
        Path<G> path;
        G position = playOut(start, moves.first(first), path);
        for (std::size_t ply = first;; ++ply) {
            path.push(position);
            all.push_back(situationOf(position, path));
            if (ply == moves.size()) {
                return all;
            }
            position = hashwood::afterRecorded(position, moves[ply]);
        }
    }

    Side sideToMove(const ExactKey& key) const override { return G::unpack(key).sideToMove(); }

    std::string text(const ExactKey& key) const override { return G::unpack(key).text(); }

    ExactKey read(std::string_view text) const override {
        Warnings ignored;
        return G::parse(text, ignored).pack();
    }

    bool isLegal(const ExactKey& key, Move move) const override {
        return G::unpack(key).legalMoves().contains(move);
    }

    std::vector<Move> legalMoves(const ExactKey& key) const override {
        const auto moves = G::unpack(key).legalMoves();
        return {moves.begin(), moves.end()};
    }

    ExactKey after(const ExactKey& key, Move move) const override {
        return G::unpack(key).after(move).pack();
    }

    bool allowsPass([[maybe_unused]] const ExactKey& key) const override {
        if constexpr (Tactical<G>) {
            return !G::unpack(key).inCheck();
        }
        return false;
    }

    ExactKey afterPass(const ExactKey& key) const override {
        if constexpr (Tactical<G>) {
            return G::unpack(key).afterPass().pack();
        }
        return key;
    }

    ExactKey withoutCastling(const ExactKey& key) const override {
        if constexpr (HasCastling<G>) {
            return G::unpack(key).withoutCastling().pack();
        }
        return key;
    }

    ZobristKey zobrist(const ExactKey& key) const override { return G::unpack(key).zobrist(); }
    std::vector<ZobristPart> zobristParts(const ExactKey& key) const override {
        return G::unpack(key).zobristParts();
    }
    std::vector<ExactKey> completions(std::string_view text) const override {
        std::vector<ExactKey> keys;
        if constexpr (HasPartialTexts<G>) {
            for (const G& position : G::completions(text)) {
                keys.push_back(position.pack());
            }
        } else {
            keys.push_back(read(text));
        }
        return keys;
    }

    ExactKey canonical(const ExactKey& key) const override {
        if constexpr (Symmetric<G>) {
            const G position = G::unpack(key);
            return position.image(position.canonicalSymmetry()).pack();
        }
        return key;
    }

    KeySpeller speller() const override { return &G::spell; }

    int distanceOf([[maybe_unused]] const ExactKey& key) const override {
        if constexpr (OnePlayer<G>) {
            return G::unpack(key).distance();
        }
        return 0;
    }

    Move parseMove(const ExactKey& key, std::string_view text) const override {
        return G::unpack(key).parseMove(text);
    }

    std::string moveName(const ExactKey& key, Move move) const override {
        return G::unpack(key).moveName(move);
    }

    std::string moveCode(Move move) const override { return G::moveCode(move); }

private:
    static Situation situationOf(const G& position, const Path<G>& path) {
        Situation situation{.key = position.pack(),
                            .text = position.text(),
                            .sideToMove = position.sideToMove(),
                            .moveNumber = position.moveNumber(),
                            .outcome = path.outcome(position)};
        if (situation.outcome != Outcome::None) {
            situation.score = scoreAtEnd(position, situation.outcome, 0);
        }
        if constexpr (BarsRepeats<G>) {
            const auto allowed = path.movesOf(position);
            std::ranges::copy_if(position.legalMoves(), std::back_inserter(situation.barred),
                                 [&](Move move) { return !allowed.contains(move); });
        }
        return situation;
    }
};

} // namespace hashwood
