#include "app/options/program.h"
#include "app/uci/uci_session.h"
#include "core/base/line_reader.h"

#include <CLI/CLI.hpp>

#include <iostream>

int main(int argc, char** argv) {
    using namespace hashwood;
    return runReporting("hashwood-uci", [&]() -> int {
        CLI::App app("Hashwood's chess engine, for any program that speaks UCI on standard input "
                     "and output.",
                     "hashwood-uci");
        if (const std::optional<ExitStatus> status = parseArguments(app, argc, argv)) {
            return *status;
        }
        // Far more than the moves of the longest game.
        constexpr std::size_t kLongestLine = 100'000;
        UciSession session(std::cout);
        LineReader reader(std::cin, kLongestLine);
        while (const std::optional<TextLine> line = reader.next()) {
            if (line->isTooLong) {
                session.inform("a line of more than 100,000 bytes is passed over");
            } else if (!session.obey(line->text)) {
                break;
            }
        }
        return kDone;
    });
}
