#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/output.h"
#include "core/formats/pgn/pgn_reader.h"
#include "core/formats/pgn/pgn_writer.h"
#include <fmt/format.h>

namespace hashwood {
namespace {

void reportGame(Format format, const GameRecord& game) {
    if (format == Format::Json) {
        Json tags = Json::object();
        for (const auto& [name, value] : game.tags) {
            tags[name] = value;
        }
        sendJson({{"tags", tags},
                  {"plies", game.moves.size()},
                  {"fen", game.end},
                  {"result", game.result}});
        return;
    }
    const auto tag = [&](std::string_view name) {
        return printable(valueOf(game.tags, name).empty() ? "?" : valueOf(game.tags, name));
    };
    send(fmt::format("{:>6}  {:<22} {:<22} {:<7} {:>4} plies  {}", game.number, tag("White"),
                     tag("Black"), game.result, game.moves.size(), tag("Event")));
}

} // namespace

ExitStatus runGames(const Invocation& invocation) {
    if (invocation.writesPgn && invocation.format == Format::Json) {
        throw SettingError("--pgn cannot go with --json");
    }
    ExitStatus status = kDone;
    const auto onGame = [&](const GameRecord& game) {
        for (const std::string& warning : game.warnings) {
            complain(fmt::format("warning: game {}, {}", game.number, warning));
        }
        if (!game.error.empty()) {
            complain(fmt::format("game {}, {}", game.number, game.error));
            status = kBadInput;
        } else if (invocation.writesPgn) {
            std::string text = pgnOf(game.match(), game.tree(), game.tagsWithResult());
            text.pop_back();
            send(text);
        } else {
            reportGame(invocation.format, game);
        }
    };
    readLongInput(
        invocation, invocation.file, kLargestGameFileGigabytes,
        [&](std::istream& input, const Pacer& pacer) { readGames(input, onGame, pacer); });
    return status;
}

} // namespace hashwood
