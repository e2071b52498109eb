#include "app/options/program.h"
#include "app/tuner/fitting.h"
#include "app/tuner/self_play.h"

#include <CLI/CLI.hpp>

#include <iostream>

int main(int argc, char** argv) {
    using namespace hashwood;
    return runReporting("hashwood-tune", [&]() -> int {
        CLI::App app("Tunes the chess evaluation from the engine's own games.", "hashwood-tune");
        std::uint64_t games = 1000;
        std::uint64_t seed = 1;
        std::uint64_t nodes = 4000;
        CLI::App* const play = app.add_subcommand("play", "Play games, and write their positions");
        play->add_option("--games", games)->capture_default_str();
        play->add_option("--seed", seed)->capture_default_str();
        play->add_option("--nodes", nodes, "For each move")->capture_default_str();
        app.add_subcommand("fit", "Read positions from standard input, and write weights.h");
        app.require_subcommand(1);
        if (const std::optional<ExitStatus> status = parseArguments(app, argc, argv)) {
            return *status;
        }
        std::ios::sync_with_stdio(false);
        play->parsed() ? playGames(games, seed, nodes, std::cout)
                       : fitWeights(std::cin, std::cout, std::cerr);
        return kDone;
    });
}
