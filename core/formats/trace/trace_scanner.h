#pragma once

#include "core/base/errors.h"
#include "core/base/line_reader.h"
#include "core/base/pacer.h"
#include "core/formats/trace/binary_lines.h"
#include "core/formats/trace/line_kind.h"
#include "core/game/game.h"

namespace hashwood {

/// Goes through a trace file of either form, in as many pieces as it comes in. It tells the trace's
/// lines from other output, from those of other threads, and from one that a crash has cut.
class TraceScanner {
public:
    /// All that it takes to go on from the start of a line.
    struct Place {
        std::uint64_t offset = 0;
        std::uint32_t line = 0;
        std::optional<std::string> thread;
        /// Null in JSON.
        std::shared_ptr<const BinaryLines::KeptTexts> keptTexts;
    };

    TraceScanner() = default;
    /// Its first piece has to begin at the place's offset.
    explicit TraceScanner(const Place& place);

    /// The next piece, which in JSON has whole lines. The pacer hears of the file's bytes.
    void attach(std::istream& piece, Pacer pacer);
    /// The next header or event. Null at the piece's end. Throws InputError, without the place.
    const TraceLine* next();

    // About the line that `next` has given.
    LineKind kind() const { return kind_; }
    std::uint32_t lineNumber() const { return line_; }
    Place place() const;
    /// Adds it as a line of the binary form that needs no other.
    void appendAlone(std::string& bytes) const;
    /// Among lines that name their threads, a leave that does not may be any thread's.
    bool provesMixedThreads(const TraceLine& line) const {
        return linesOfOtherThreads_ > 0 && kind_ == LineKind::Leave && !line.thread;
    }
    /// Throws InputError with the place of that line, or of the one that `next` has refused.
    [[noreturn]] void refuse(std::string_view cause) const;

    std::uint64_t bytesRead() const { return offset_; }
    /// About the search so far.
    Warnings warnings() const;
    /// Forgets the thread and the warnings of the last one.
    void beginSearch();

private:
    const TraceLine* nextJson();
    const TraceLine* nextBinary();
    /// Adds some of the piece to the unread bytes. False if it has no more.
    bool fetch();
    void countLine();
    /// False if the line is passed over.
    bool classify(const TraceLine& line);
    void passOver(const std::string& reason);

    std::istream* piece_ = nullptr;
    Pacer pacer_;
    std::uint64_t pieceOffset_ = 0;
    std::uint64_t offset_ = 0;
    std::uint64_t lineOffset_ = 0;
    std::uint32_t line_ = 0;
    LineKind kind_ = LineKind::Header;
    bool hasBegun_ = false;

    // JSON.
    std::optional<LineReader> textLines_;
    std::optional<TextLine> text_;
    TraceLineParser parser_;
    std::optional<TraceLine> parsed_;
    /// A place may lie between the two halves of a line end.
    bool mayBeInLineEnd_ = false;
    std::uint32_t brokenLine_ = 0;
    /// The broken line has the start of another in it.
    bool isTorn_ = false;

    // The binary form.
    std::optional<BinaryLines> binary_;
    std::string buffer_;
    std::size_t taken_ = 0;

    std::uint64_t passedOver_ = 0;
    std::string firstPassedOver_;
    /// The first that a line has named. Only its lines are read.
    std::optional<std::string> thread_;
    std::uint64_t linesOfOtherThreads_ = 0;
};

/// Says that nodes are never left, unless a scanner's warnings already tell of a cut.
void warnOfOpenNodes(std::size_t openNodes, Warnings& warnings);

} // namespace hashwood
