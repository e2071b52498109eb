#include "app/cli/search_files.h"
#include "app/cli/stats_report.h"

namespace hashwood {

ExitStatus runStats(const Invocation& invocation) {
    for (const FiledSearch& search : readSearches(invocation, invocation.file)) {
        search.announce(invocation.format);
        const std::shared_ptr<const Recording> recording = search.forFigures(invocation);
        const SearchFigures figures = figuresOf(*recording);
        if (invocation.format == Format::Text) {
            send(figuresText(*recording, figures));
        } else {
            Json json = figuresJson(*recording, figures);
            json["search"] = search.number;
            sendJson(json);
        }
    }
    return kDone;
}

} // namespace hashwood
