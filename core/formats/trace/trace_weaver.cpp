#include "core/formats/trace/trace_weaver.h"

#include "core/formats/trace/trace_importer.h"
#include <fmt/format.h>

namespace hashwood {

TraceWeaver::TraceWeaver(const IndexedSearch& search) : search_(search) {}
TraceWeaver::~TraceWeaver() = default;

TracedSearch TraceWeaver::weave(SectionRange page, std::istream* file, const Pacer& pacer) {
    auto next =
        std::make_unique<TraceImporter>(search_.header, search_.sections.front().start.line);
    if (importer_) {
        next->addToChecksOf(*importer_);
    }
    importer_ = std::move(next);
    if (search_.openBefore) {
        importer_->follow(*search_.openBefore);
    }
    if (search_.tangledLine != 0) {
        importer_->threadSigns().noteProof(search_.tangledLine);
    }
    takeOutline({0, page.first}, pacer);
    if (file != nullptr) {
        takePage(page, *file, pacer);
    }
    takeOutline({page.end, search_.sections.size()}, pacer);
    TracedSearch woven = importer_->finish();
    Warnings warnings = search_.warnings;
    if (search_.sections.back().totals.endsSearch) {
        warnOfOpenNodes(importer_->openNodes(), warnings);
    }
    woven.trace.warnings.insert(woven.trace.warnings.begin(), warnings.begin(), warnings.end());
    if (woven.replay.hasGaps()) {
        woven.replay.setCountsByDepth(
            std::make_shared<const Section>(search_.sections.back().totals));
    }
    return woven;
}

void TraceWeaver::takeOutline(SectionRange sections, const Pacer& pacer) {
    BinaryLines decoder;
    for (const IndexedSection& section :
         std::span(search_.sections).first(sections.end).subspan(sections.first)) {
        pace(pacer, 0, 0);
        importer_->beginSection(section.totals);
        const std::string_view bytes = section.outline.bytes;
        for (const OutlineLines::Line& line : section.outline.lines) {
            if (line.followsGap) {
                importer_->takeGap();
            }
            try {
                importer_->take(line.kind, *decoder.decode(bytes.substr(line.start)).line,
                                line.number);
            } catch (const InputError& error) {
                throw InputError(fmt::format("line {}: {}", line.number, error.what()));
            }
        }
    }
}

void TraceWeaver::takePage(SectionRange page, std::istream& file, const Pacer& pacer) {
    const std::vector<IndexedSection>& sections = search_.sections;
    const std::uint32_t endLine =
        page.end < sections.size() ? sections[page.end].start.line : search_.endLine;
    importer_->beginPage();
    TraceScanner scanner(sections[page.first].start);
    scanner.attach(file, pacer);
    try {
        for (const TraceLine* line = scanner.next();
             line != nullptr && scanner.lineNumber() < endLine; line = scanner.next()) {
            if (scanner.kind() != LineKind::Header) {
                importer_->take(scanner.kind(), *line, scanner.lineNumber());
            }
        }
    } catch (const InputError& error) {
        scanner.refuse(error.what());
    }
}

} // namespace hashwood
