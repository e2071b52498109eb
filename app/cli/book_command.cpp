#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "core/base/output_file.h"
#include "core/formats/book/book_maker.h"
#include "core/formats/pgn/pgn_reader.h"
#include <fmt/format.h>

namespace hashwood {

ExitStatus runBook(const Invocation& invocation) {
    const std::size_t plies = invocation.options.number("plies", 1, 1000).value_or(kUsualBookPlies);
    requireBookApart(invocation.file, *invocation.book);
    std::optional<MadeBook> made;
    readLongInput(
        invocation, invocation.file, kLargestGameFileGigabytes,
        [&](std::istream& games, const Pacer& pacer) { made = makeBook(games, plies, pacer); });
    writeAtomically(*invocation.book, [&](std::ostream& file) { file << made->book.bytes(); });
    if (made->skipped > 0) {
        complain(fmt::format("left out {} of {} games; the first is {}", withCommas(made->skipped),
                             withCommas(made->skipped + made->games), made->firstError));
    }
    if (invocation.format == Format::Json) {
        sendJson({{"games", made->games},
                  {"skipped", made->skipped},
                  {"positions", made->positions},
                  {"entries", made->book.size()}});
    } else {
        send(row("Games", withCommas(made->games)) + row("Positions", withCommas(made->positions)) +
             row("Entries", withCommas(made->book.size())));
    }
    return made->skipped > 0 ? kBadInput : kDone;
}

} // namespace hashwood
