#include "core/catalogue/bench_positions.h"

#include "core/catalogue/catalogue.h"

namespace hashwood {

std::vector<Match> benchPositions() {
    constexpr std::array kLines{
        "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Na5 Bc2 c5 d4 Qc7",
        "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6 Be3 Bg7 f3 O-O Qd2 Nc6 Bc4 Bd7 O-O-O Rc8 Bb3 Ne5",
        "e4 e6 d4 d5 Nc3 Bb4 e5 c5 a3 Bxc3+ bxc3 Ne7 Qg4 Qc7 Qxg7 Rg8 Qxh7 cxd4 Ne2 Nbc6",
        "e4 c6 d4 d5 exd5 cxd5 c4 Nf6 Nc3 e6 Nf3 Be7 cxd5 Nxd5 Bd3 Nc6 O-O O-O Re1 Bf6",
        "d4 d5 c4 e6 Nc3 Nf6 cxd5 exd5 Bg5 c6 e3 Be7 Bd3 Nbd7 Qc2 O-O Nf3 Re8 O-O Nf8",
        "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5 O-O Nc6 d5 Ne7 Ne1 Nd7 Be3 f5 f3 f4",
        "d4 Nf6 c4 g6 Nc3 d5 cxd5 Nxd5 e4 Nxc3 bxc3 Bg7 Bc4 c5 Ne2 Nc6 Be3 O-O O-O Bg4",
        "c4 c5 Nf3 Nf6 g3 b6 Bg2 Bb7 O-O e6 Nc3 Be7 d4 cxd4 Qxd4 d6 Rd1 a6 b3 Nbd7",
        "e4 e5 Nf3 Nc6 Bb5 Nf6 O-O Nxe4 d4 Nd6 Bxc6 dxc6 dxe5 Nf5 Qxd8+ Kxd8 Nc3 Ke8"};
    constexpr std::array kEndings{"6k1/1r3pp1/4p2p/p7/P1R2P2/1P4P1/6KP/8 w - - 0 36",
                                  "8/3k1p2/1pn1p1p1/p2pP2p/P2P1P1P/1PB1K1P1/8/8 b - - 0 41",
                                  "6k1/5pp1/1q5p/3Q4/1P6/6P1/5P1P/6K1 w - - 0 44"};
    const Rules& rules = gameInfo(GameId::Chess).rules;
    std::vector<Match> positions;
    for (const char* const line : kLines) {
        positions.emplace_back(rules).playText(line);
    }
    for (const char* const ending : kEndings) {
        Warnings none;
        positions.emplace_back(rules, ending, none);
    }
    return positions;
}

} // namespace hashwood
