#include "core/formats/trace/trace_scanner.h"

#include "core/base/text.h"
#include "core/formats/trace/imported_trace.h"
#include <fmt/format.h>
#include <istream>

namespace hashwood {
namespace {

constexpr std::uint32_t kMostTraceLines = 4'000'000'000;

std::optional<LineKind> kindNamed(std::string_view event) {
    const auto* const found = std::ranges::find(kTraceEvents, event);
    return found == kTraceEvents.end()
               ? std::nullopt
               : std::optional(static_cast<LineKind>(found - kTraceEvents.begin() + 1));
}

[[noreturn]] void refuseLength() {
    throw InputError(
        fmt::format("it is longer than the limit of {} bytes", withCommas(kLongestTraceLine)));
}

} // namespace

TraceScanner::TraceScanner(const Place& place)
    : offset_(place.offset), line_(place.line - 1), hasBegun_(true), mayBeInLineEnd_(true),
      thread_(place.thread) {
    if (place.keptTexts) {
        binary_.emplace(*place.keptTexts);
    }
}

void TraceScanner::attach(std::istream& piece, Pacer pacer) {
    piece_ = &piece;
    pacer_ = std::move(pacer);
    pieceOffset_ = offset_;
    if (offset_ == 0 && !binary_ && piece.rdbuf()->sgetc() == kBinaryTraceSignature.front()) {
        binary_.emplace();
    }
    if (!binary_) {
        textLines_.emplace(piece, kLongestTraceLine);
    }
}

const TraceLine* TraceScanner::next() {
    for (;;) {
        const TraceLine* const line = binary_ ? nextBinary() : nextJson();
        if (line == nullptr || classify(*line)) {
            return line;
        }
    }
}

void TraceScanner::countLine() {
    if (++line_ > kMostTraceLines) {
        throw InputError(
            fmt::format("there are more lines than the limit of {}", withCommas(kMostTraceLines)));
    }
    pace(pacer_, line_, offset_);
}

const TraceLine* TraceScanner::nextJson() {
    while ((text_ = textLines_->next())) {
        lineOffset_ = std::exchange(offset_, pieceOffset_ + textLines_->bytesRead());
        if (std::exchange(mayBeInLineEnd_, false) && text_->text.empty()) {
            continue;
        }
        countLine();
        const std::string_view text = trimmed(text_->text);
        if (text.find_first_not_of('\0') == std::string_view::npos) {
            continue;
        }
        if (!text.starts_with('{')) {
            passOver("is not JSON");
            continue;
        }
        if (brokenLine_ != 0) {
            line_ = brokenLine_;
            throw InputError(fmt::format(
                "it is not a JSON object{}",
                isTorn_ ? ", but parts of two, as when two threads write to one file" : ""));
        }
        if (text_->isTooLong) {
            refuseLength();
        }
        parsed_ = parser_.parse(text);
        if (parsed_) {
            return &*parsed_;
        }
        brokenLine_ = line_;
        isTorn_ = text.find("\"event\"") != text.rfind("\"event\"");
    }
    offset_ = pieceOffset_ + textLines_->bytesRead();
    return nullptr;
}

bool TraceScanner::fetch() {
    constexpr std::streamsize kBlock = 1 << 16;
    // So a long run of zeros can be cancelled too.
    pace(pacer_, 0, offset_);
    buffer_.erase(0, std::exchange(taken_, 0));
    const std::size_t kept = buffer_.size();
    buffer_.resize(kept + kBlock);
    buffer_.resize(kept + static_cast<std::size_t>(piece_->rdbuf()->sgetn(&buffer_[kept], kBlock)));
    return buffer_.size() > kept;
}

const TraceLine* TraceScanner::nextBinary() {
    // It is counted first, so that a refusal names it.
    countLine();
    for (;;) {
        lineOffset_ = offset_;
        const std::string_view unread = std::string_view(buffer_).substr(taken_);
        const auto [size, line] = binary_->decode(unread.substr(0, kLongestTraceLine + 1));
        taken_ += size;
        offset_ += size;
        if (line != nullptr) {
            return line;
        }
        if (size == 0 && unread.size() > kLongestTraceLine) {
            refuseLength();
        }
        if (size == 0 && !fetch()) {
            --line_;
            return nullptr;
        }
    }
}

bool TraceScanner::classify(const TraceLine& line) {
    if (!std::exchange(hasBegun_, true) || (line.version && !line.event)) {
        kind_ = LineKind::Header;
        return true;
    }
    if (line.thread && !thread_) {
        thread_ = *line.thread;
    }
    if (line.thread && line.thread != thread_) {
        ++linesOfOtherThreads_;
        return false;
    }
    if (!line.event) {
        throw InputError(R"(it has no "event")");
    }
    std::optional<LineKind> kind = kindNamed(*line.event);
    kind = kind ? kind : kindNamed(lowerCase(*line.event));
    if (!kind) {
        passOver("has the unknown event " + inQuotes(*line.event));
        return false;
    }
    kind_ = *kind;
    return true;
}

void TraceScanner::passOver(const std::string& reason) {
    if (++passedOver_ == 1) {
        firstPassedOver_ = fmt::format("line {} {}", line_, reason);
    }
}

TraceScanner::Place TraceScanner::place() const {
    return {lineOffset_, line_, thread_,
            binary_ ? std::make_shared<const BinaryLines::KeptTexts>(binary_->keptTexts())
                    : nullptr};
}

void TraceScanner::appendAlone(std::string& bytes) const {
    binary_ ? binary_->appendAlone(bytes) : appendJsonLine(trimmed(text_->text), bytes);
}

void TraceScanner::refuse(std::string_view cause) const {
    throw InputError(binary_ ? fmt::format("line {}, at byte {}: {}", line_, lineOffset_, cause)
                             : fmt::format("line {}: {}", line_, cause));
}

Warnings TraceScanner::warnings() const {
    Warnings warnings;
    if (passedOver_ > 0) {
        warnings.push_back(fmt::format(
            "{}, and is passed over{}", firstPassedOver_,
            passedOver_ > 1 ? fmt::format(" with {} more", withCommas(passedOver_ - 1)) : ""));
    }
    if (linesOfOtherThreads_ > 0) {
        warnings.push_back(fmt::format(
            "it has the lines of several threads: thread {} is read, and {} of the others' are "
            "passed over",
            inQuotes(*thread_), withCommas(linesOfOtherThreads_)));
    }
    const bool endsInLine = taken_ == 0 && !buffer_.empty();
    if (const std::uint32_t cut = endsInLine ? line_ + 1 : brokenLine_; cut != 0) {
        warnings.push_back(fmt::format("{} in line {}, and is read up to there", kCutShort, cut));
    }
    return warnings;
}

void TraceScanner::beginSearch() {
    passedOver_ = linesOfOtherThreads_ = 0;
    thread_.reset();
}

void warnOfOpenNodes(std::size_t openNodes, Warnings& warnings) {
    if (openNodes > 0 && (warnings.empty() || !warnings.back().starts_with(kCutShort))) {
        warnings.push_back(fmt::format("{}: {} of its nodes are never left", kCutShort, openNodes));
    }
}

} // namespace hashwood
