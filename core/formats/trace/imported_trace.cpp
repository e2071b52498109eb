#include "core/formats/trace/imported_trace.h"

#include "core/base/errors.h"
#include "core/base/input_file.h"
#include "core/base/line_reader.h"
#include "core/base/text.h"
#include "core/formats/trace/trace_importer.h"
#include <fmt/format.h>

namespace hashwood {
namespace {

/// Tells the lines of a trace from other output, and from one that a crash has cut.
class TraceFileReader {
public:
    void take(const TextLine& line) {
        const std::string_view text = trimmed(line.text);
        if (text.find_first_not_of('\0') == std::string_view::npos) {
            return;
        }
        if (!text.starts_with('{')) {
            passOver(line.number, "is not JSON");
            return;
        }
        if (brokenLine_ != 0) {
            throw InputError(fmt::format("line {}: it is not a JSON object", brokenLine_));
        }
        try {
            if (line.isTooLong) {
                throw InputError(fmt::format("it is longer than the limit of {} bytes",
                                             withCommas(kLongestTraceLine)));
            }
            const std::optional<TraceLine> parsed = parser_.parse(text);
            if (!parsed) {
                brokenLine_ = line.number;
            } else if (!importer_) {
                trace_.header = TraceHeader::of(*parsed);
                importer_.emplace(trace_);
            } else if (!importer_->take(*parsed, static_cast<std::uint32_t>(line.number))) {
                passOver(line.number, "has the unknown event " + inQuotes(*parsed->event));
            }
        } catch (const InputError& error) {
            throw InputError(fmt::format("line {}: {}", line.number, error.what()));
        }
    }

    ImportedTrace finish(Replay& replay) {
        if (!importer_) {
            throw InputError(
                R"(it is not a trace, which begins with a line such as {"hashwood_trace": 1, "scores": "mover"})");
        }
        Warnings& warnings = trace_.warnings;
        if (passedOver_ > 0) {
            warnings.push_back(fmt::format(
                "{}, and is passed over{}", firstPassedOver_,
                passedOver_ > 1 ? fmt::format(" with {} more", withCommas(passedOver_ - 1)) : ""));
        }
        if (brokenLine_ != 0) {
            warnings.push_back(fmt::format(
                "the trace is cut short in line {}, and is read up to there", brokenLine_));
        } else if (importer_->openNodes() > 0) {
            warnings.push_back(fmt::format("the trace is cut short: {} of its nodes are never left",
                                           importer_->openNodes()));
        }
        if (!trace_.names.misfit().empty()) {
            warnings.push_back("some nodes have no board: " + trace_.names.misfit());
        }
        importer_->finish(replay);
        if (trace_.scores.isRounded()) {
            warnings.push_back(
                fmt::format("it has more than {} different scores, so they are shown rounded",
                            withCommas(kMaxEstimate)));
        }
        return std::move(trace_);
    }

private:
    void passOver(std::uint64_t line, const std::string& reason) {
        if (++passedOver_ == 1) {
            firstPassedOver_ = fmt::format("line {} {}", line, reason);
        }
    }

    ImportedTrace trace_;
    TraceLineParser parser_;
    std::optional<TraceImporter> importer_;
    std::uint64_t brokenLine_ = 0;
    std::uint64_t passedOver_ = 0;
    std::string firstPassedOver_;
};

} // namespace

ImportedTrace readTrace(std::istream& input, Replay& replay, const Pacer& pacer) {
    LineReader lines(input, kLongestTraceLine);
    TraceFileReader reader;
    while (const std::optional<TextLine> line = lines.next()) {
        requireSizeWithin(lines.bytesRead(), kLargestTraceGigabytes);
        pace(pacer, line->number, lines.bytesRead());
        reader.take(*line);
    }
    return reader.finish(replay);
}

} // namespace hashwood
