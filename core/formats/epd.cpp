#include "core/formats/epd.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hashwood {
namespace {

/// A name and its operands, which have lost their quotes.
using Operation = std::vector<std::string>;

std::vector<Operation> splitOperations(std::string_view text) {
    std::vector<Operation> operations(1);
    for (text = trimmed(text); !text.empty(); text = trimmed(text)) {
        std::size_t end = 1;
        if (text.front() == ';') {
            operations.emplace_back();
        } else if (text.front() == '"') {
            end = text.find('"', 1);
            if (end == std::string_view::npos) {
                throw InputError(fmt::format("the quotes of {} are not closed", inQuotes(text)));
            }
            operations.back().emplace_back(text.substr(1, end++ - 1));
        } else if (text.front() != ',') {
            end =
                std::min(text.find_first_of(";,\""), splitWords(text.substr(0, 64)).front().size());
            operations.back().emplace_back(text.substr(0, end));
        }
        text.remove_prefix(end);
    }
    std::erase(operations, Operation());
    return operations;
}

} // namespace

bool EpdRecord::isSolvedBy(Move move) const {
    const auto isIn = [move](const std::vector<Move>& moves) {
        return std::ranges::find(moves, move) != moves.end();
    };
    return (bestMoves.empty() || isIn(bestMoves)) && !isIn(avoidedMoves);
}

EpdRecord parseEpd(const Rules& chess, std::string_view line, Warnings& warnings) {
    // The position has four fields, and any two numbers after them are its counters.
    std::vector<std::string> fields;
    std::size_t end = 0;
    for (const std::string_view word : splitWords(line.substr(0, line.find(';')))) {
        if (fields.size() == 6 || (fields.size() >= 4 && !parseNumber<int>(word))) {
            break;
        }
        fields.emplace_back(word);
        end = static_cast<std::size_t>(word.end() - line.begin());
    }
    const std::vector<Operation> operations = splitOperations(line.substr(end));
    for (const Operation& operation : operations) {
        if ((operation.front() == "hmvc" || operation.front() == "fmvn") && operation.size() == 2 &&
            fields.size() >= 4) {
            fields.resize(std::max<std::size_t>(fields.size(), 5), "0");
            fields.resize(6, "1");
            fields[operation.front() == "hmvc" ? 4 : 5] = operation.back();
        }
    }

    EpdRecord record{Match(chess, fmt::format("{}", fmt::join(fields, " ")), warnings)};
    for (const Operation& operation : operations) {
        const std::string name = lowerCase(operation.front());
        if (name == "id") {
            record.id = fmt::format("{}", fmt::join(operation.begin() + 1, operation.end(), " "));
        }
        for (std::size_t index = 1; index < operation.size() && (name == "bm" || name == "am");
             ++index) {
            (name == "bm" ? record.bestMoves : record.avoidedMoves)
                .push_back(chess.parseMove(record.match.now().key, operation[index]));
        }
    }
    return record;
}

bool isEpdFiller(std::string_view line) {
    const std::string_view text = trimmed(line);
    return text.empty() || text.starts_with('#') || text.starts_with('%') ||
           text.starts_with(';') || text.starts_with("//");
}

} // namespace hashwood
