#include <hashwood/search.h>
#include <hashwood/table.h>
#include <hashwood/trace.h>

#include <fstream>
#include <iostream>

int main() {
    try {
        const hashwood::SearchReport report =
            hashwood::runSearch({.game = "tictactoe", .algorithm = "minimax"});
        std::cout << report.nodes << " nodes, " << report.table.entries << " positions\n";

        hashwood::StringTable table({.hash = "sum", .buckets = 11});
        for (const char* const word : {"stop", "pots", "tops"}) {
            table.insert(word, 1);
        }
        std::cout << "longest chain " << table.stats().longestChain << '\n';

        std::ofstream file("search.jsonl");
        std::cout << hashwood::traceSearch({.moves = "f3 e5 g4", .depth = 3}, file).bestMove
                  << '\n';

        hashwood::runSearch({.moves = "e5"});
    } catch (const hashwood::Error& error) {
        std::cout << "refused: " << error.what() << '\n';
    }
}
