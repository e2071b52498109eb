#pragma once

#include "core/formats/trace/line_builder.h"
#include <array>

// The binary form of a trace. See docs/binary-traces.md.

namespace hashwood {

inline constexpr std::string_view kBinaryTraceSignature = "\x1aHWT\r\n";
inline constexpr int kBinaryTraceVersion = 1;

/// No text begins with the signature's first byte, so that one tells.
inline bool isBinaryTrace(std::string_view beginning) {
    return beginning.starts_with(kBinaryTraceSignature.front());
}

/// Adds a line of JSON as the binary form holds one.
void appendJsonLine(std::string_view json, std::string& bytes);

/// Decodes the lines of the binary form, one at a time.
class BinaryLines {
public:
    /// By slot. They are all that a line takes from those before it.
    using KeptTexts = std::array<std::string, 256>;

    struct Decoded {
        /// 0 if the bytes end too soon.
        std::size_t size = 0;
        /// Null for what stands between lines. It lasts until `settle`, and as long as the bytes.
        const TraceLine* line = nullptr;
    };

    explicit BinaryLines(KeptTexts kept = {}) : kept_(std::move(kept)) {}

    /// Takes the first line of some bytes. Throws InputError.
    Decoded decode(std::string_view all);
    /// Is done with the last line. Its bytes must not change until then. `decode` does it too.
    void settle();
    /// As they were before the last line, until that is settled.
    const KeptTexts& keptTexts() const { return kept_; }
    /// Adds the last line in a form that needs no kept text. It still needs an end.
    void appendAlone(std::string& bytes) const;

private:
    class Bytes;
    struct NewText {
        std::uint8_t slot;
        std::string_view text;
    };
    struct UsedText {
        /// Of its slot's number, in the line.
        std::size_t offset;
        std::string_view text;
    };

    void readSignature(Bytes& bytes);
    const TraceLine* readJson(Bytes& bytes);
    const TraceLine* readFields(Bytes& bytes);
    FieldValue readValue(Bytes& bytes, std::uint8_t type);
    std::string_view readText(Bytes& bytes);
    std::string_view asUtf8(std::string_view text);

    KeptTexts kept_;
    /// Those of the last line. They are kept only when it is settled, since it may turn out to be
    /// cut short, and may use a slot's old text too.
    std::vector<NewText> newTexts_;
    std::vector<UsedText> usedTexts_;
    std::string_view lastLine_;
    LineBuilder builder_;
    TraceLineParser json_;
    std::optional<TraceLine> parsed_;
};

} // namespace hashwood
