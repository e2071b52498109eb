#include "core/formats/pgn/pgn_reader.h"

#include "core/base/errors.h"
#include "core/base/input_file.h"
#include "core/base/line_reader.h"
#include "core/base/text.h"
#include "core/catalogue/catalogue.h"
#include "core/formats/epd.h"
#include "core/formats/pgn/pgn_scanner.h"
#include "core/game/chess/position.h"
#include "core/game/path.h"
#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace hashwood {
namespace {

bool looksLikeFen(std::string_view line) {
    constexpr std::size_t kLongestBoard = 100;
    if (std::ranges::count(line.substr(0, kLongestBoard), '/') < 4) {
        return false;
    }
    const std::string_view board = splitWords(line.substr(0, kLongestBoard)).front();
    return board.size() > 12 && std::ranges::count(board, '/') >= 4 &&
           std::ranges::count_if(board, [](char each) {
               return each == '.' || each == ':' || each == '"' || each == '{';
           }) == 0;
}

/// Tells the first line of a game from a title or other text between games.
bool beginsGame(std::string_view line) {
    using Kind = PgnToken::Kind;
    PgnScanner scanner(line, false);
    PgnToken token = scanner.next();
    if (token.kind == Kind::BrokenTag) {
        return token.text.find('"') != std::string_view::npos;
    }
    const bool isNumbered =
        token.kind == Kind::Number && token.text.find('.') != std::string_view::npos;
    token = token.kind == Kind::Number ? scanner.next() : token;
    if (token.kind != Kind::Word) {
        return token.kind == Kind::End || token.kind == Kind::Tag ||
               (isNumbered && token.kind == Kind::NullMove);
    }
    if (isNumbered && (line.find(" 2.") != std::string_view::npos ||
                       !resultIn(line.substr(line.rfind(' ') + 1)).empty())) {
        return true;
    }
    if (!looksLikeMove(token.text)) {
        return false;
    }
    do {
        token = scanner.next();
    } while (token.kind == Kind::Number);
    return token.kind != Kind::Word || looksLikeMove(token.text);
}

bool isStandardChess(std::string_view variant) {
    const std::string name = lowerCase(trimmed(variant));
    return name.empty() || name == "standard" || name == "chess" || name == "normal" ||
           name == "classical" || name == "from position" || name == "fromposition";
}

class GameReader {
public:
    explicit GameReader(const std::function<void(GameRecord)>& onGame) : onGame_(onGame) {}

    void takeLine(const TextLine& line) {
        line_ = line.number;
        const std::string_view text = trimmed(line.text);
        if (isInComment_ && text.starts_with('[') &&
            (followsBlank_ || text.starts_with("[Event ")) &&
            PgnScanner(text, false).next().kind == PgnToken::Kind::Tag) {
            finish();
        }
        if (!text.empty() && (isInComment_ || !takeWholeLine(text))) {
            takeTokens(text);
        }
        followsBlank_ = text.empty();
    }

    void finish() {
        if (std::exchange(isInComment_, false)) {
            begin();
            fail(commentLine_, "the comment that begins here is never closed");
        }
        if (phase_ == Phase::Between) {
            return;
        }
        if (std::exchange(depth_, 0) > 0) {
            fail(variationLine_, "the variation that begins here is never closed");
        }
        endTags();
        if (game_.result == "*" && !resultIn(valueOf(game_.tags, "Result")).empty()) {
            game_.result = resultIn(valueOf(game_.tags, "Result"));
        }
        game_.end = position_.text();
        number_.reset();
        game_.moves.shrink_to_fit();
        phase_ = Phase::Between;
        onGame_(std::exchange(game_, {}));
    }

    std::uint64_t games() const { return games_; }

private:
    enum class Phase : std::uint8_t {
        Between,
        Tags,
        Position, ///< After a line of FEN or EPD, which moves may follow.
        Moves
    };

    void begin() {
        if (phase_ != Phase::Between) {
            return;
        }
        if (games_ == kMostGames) {
            throw InputError(
                fmt::format("it has more games than the limit of {}", withCommas(kMostGames)));
        }
        game_ = {.number = ++games_, .line = line_};
        position_ = start_;
        phase_ = Phase::Tags;
    }

    /// Only a game's first error counts: the others may follow from it.
    void fail(std::uint64_t line, std::string_view cause) {
        if (game_.error.empty()) {
            game_.error = fmt::format("line {}: {}", line, cause);
        }
    }

    void startFrom(std::string_view fen, std::uint64_t line, Warnings warnings = {}) {
        position_ = chess::Position::parse(fen, warnings);
        game_.start = position_.text();
        for (const std::string& warning : warnings) {
            game_.warnings.push_back(fmt::format("line {}: {}", line, warning));
        }
    }

    /// True if it is a position, or text that belongs to no game.
    bool takeWholeLine(std::string_view text) {
        if (depth_ == 0 && looksLikeFen(text) && !isEpdFiller(text)) {
            takePosition(text);
            return true;
        }
        return text.front() == '%' ||
               ((phase_ == Phase::Between || phase_ == Phase::Position) && !beginsGame(text));
    }

    void takePosition(std::string_view text) {
        finish();
        begin();
        phase_ = Phase::Position;
        try {
            if (text.size() > kLongestPgnTag) {
                throw InputError(
                    fmt::format("a position's line is longer than the limit of {} bytes",
                                withCommas(kLongestPgnTag)));
            }
            Warnings warnings;
            const EpdRecord record = parseEpd(gameInfo(GameId::Chess).rules, text, warnings);
            startFrom(record.match.startText(), line_, warnings);
            if (!record.id.empty()) {
                game_.tags.push_back({"Event", record.id});
            }
            std::string best;
            for (const Move move : record.bestMoves) {
                best += (best.empty() ? "" : " ") + position_.moveName(move);
            }
            if (!best.empty()) {
                game_.tags.push_back({"BestMove", best});
            }
            game_.tags.push_back({"FEN", game_.start});
        } catch (const InputError& error) {
            fail(line_, error.what());
        }
    }

    void takeTokens(std::string_view text) {
        PgnScanner scanner(text, isInComment_);
        PgnToken token = scanner.next();
        // Games with neither tags nor results are told apart by their first move's number.
        if (token.kind == PgnToken::Kind::Number && trimmed(token.text) == "1." && depth_ == 0 &&
            !isInComment_ && game_.moves.size() >= (followsBlank_ ? 1U : 2U)) {
            finish();
        }
        commentLine_ =
            !isInComment_ || text.find('}') != std::string_view::npos ? line_ : commentLine_;
        isInComment_ = false;
        while (token.kind != PgnToken::Kind::End && takeToken(token, scanner.tag())) {
            token = scanner.next();
        }
        isInComment_ = scanner.isInComment();
    }

    /// False if the rest of the line is mere text.
    bool takeToken(const PgnToken& token, PgnTag& tag) {
        using Kind = PgnToken::Kind;
        if (token.kind == Kind::Tag) {
            takeTag(std::move(tag));
            return true;
        }
        if (token.kind == Kind::BrokenTag) {
            refuseTag(token.text);
            return true;
        }
        if (token.kind == Kind::Number) {
            number_ = depth_ == 0
                          ? parseNumber<int>(token.text.substr(0, token.text.find_first_of(". ")))
                          : number_;
            return true;
        }
        if (phase_ == Phase::Between && token.kind != Kind::NullMove && number_ != 1 &&
            !looksLikeMove(token.text)) {
            return token.kind == Kind::Result;
        }
        begin();
        endTags();
        if (token.kind == Kind::Open || token.kind == Kind::Close) {
            nest(token.kind == Kind::Open);
        } else if (depth_ == 0 && token.kind == Kind::Result) {
            takeResult(token.text);
        } else if (depth_ == 0 && game_.error.empty()) {
            takeMove(token);
        }
        return true;
    }

    void takeTag(PgnTag tag) {
        const bool isRepeated =
            std::ranges::find(game_.tags, tag.name, &PgnTag::name) != game_.tags.end();
        if (phase_ != Phase::Tags || (isRepeated && tag.name == "Event") ||
            (followsBlank_ && (isRepeated || tag.name == "Event"))) {
            finish();
        } else if (isRepeated) {
            game_.warnings.push_back(
                fmt::format("line {}: a second tag {} is passed over", line_, inQuotes(tag.name)));
            return;
        }
        followsBlank_ = false;
        begin();
        if (game_.tags.size() == kMostPgnTags) {
            fail(line_, fmt::format("it has more tags than the limit of {}", kMostPgnTags));
            return;
        }
        const std::string name = lowerCase(tag.name);
        fenLine_ = name == "fen" ? line_ : fenLine_;
        if (name == "variant" && !isStandardChess(tag.value)) {
            fail(line_, fmt::format("the variant {} is not supported, only standard chess",
                                    inQuotes(tag.value)));
        }
        game_.tags.push_back(std::move(tag));
    }

    void refuseTag(std::string_view text) {
        const bool isNextGame = text.find('"') != std::string_view::npos &&
                                (followsBlank_ || phase_ == Phase::Position);
        if (phase_ != Phase::Tags && isNextGame) {
            finish();
        }
        begin();
        fail(line_,
             text.size() > kLongestPgnTag
                 ? fmt::format("a tag is longer than the limit of {} bytes",
                               withCommas(kLongestPgnTag))
                 : fmt::format("{} is not a tag of the form [Name \"value\"]", inQuotes(text)));
    }

    void endTags() {
        const std::string_view fen =
            phase_ == Phase::Tags ? trimmed(valueOf(game_.tags, "FEN")) : std::string_view();
        phase_ = Phase::Moves;
        try {
            if (!fen.empty()) {
                startFrom(fen, fenLine_);
            }
        } catch (const InputError& error) {
            fail(fenLine_, error.what());
        }
    }

    void nest(bool opens) {
        variationLine_ = depth_ == 0 ? line_ : variationLine_;
        if (!opens && depth_ == 0) {
            fail(line_, "')' closes no variation");
        } else if (opens && depth_ == kDeepestVariation) {
            fail(line_, fmt::format("its variations are nested deeper than the limit of {}",
                                    withCommas(kDeepestVariation)));
        }
        depth_ = std::max(0, depth_ + (opens ? 1 : -1));
    }

    void takeResult(std::string_view result) {
        if (const std::string_view tagged = resultIn(valueOf(game_.tags, "Result"));
            !tagged.empty() && tagged != result && tagged != "*" && result != "*") {
            game_.warnings.push_back(fmt::format(
                "line {}: the moves end in {}, but the Result tag says {}", line_, result, tagged));
        }
        game_.result = result;
        finish();
    }

    /// A FEN may lack its move number, so there only the usual start is held to the numbers.
    void checkNumber() {
        const int number = std::exchange(number_, std::nullopt).value_or(position_.moveNumber());
        if (number == position_.moveNumber() || !game_.start.empty()) {
            return;
        }
        if (game_.moves.empty()) {
            throw InputError(fmt::format(
                "the moves begin with number {}, and no FEN gives the position before it", number));
        }
        if (game_.warnings.empty()) {
            game_.warnings.push_back(fmt::format("line {}: move {} is numbered {}", line_,
                                                 position_.moveNumber(), number));
        }
    }

    void takeMove(const PgnToken& token) {
        try {
            if (token.text.size() > kLongestPgnWord) {
                throw InputError(
                    fmt::format("a word is longer than the limit of {} bytes", kLongestPgnWord));
            }
            checkNumber();
            if (game_.moves.size() == kMostGamePlies) {
                throw InputError(fmt::format("the game is longer than the limit of {} plies",
                                             withCommas(kMostGamePlies)));
            }
            const bool passes = token.kind == PgnToken::Kind::NullMove;
            if (passes && position_.inCheck()) {
                throw InputError("a null move would leave the king in check");
            }
            game_.moves.push_back(passes ? Move::None : position_.parseMove(token.text));
            position_ = afterRecorded(position_, game_.moves.back());
        } catch (const InputError& error) {
            fail(line_, fmt::format("move {}: {}", position_.moveNumber(), error.what()));
        }
    }

    const std::function<void(GameRecord)>& onGame_;
    chess::Position start_ = chess::Position::start();
    chess::Position position_ = start_;
    GameRecord game_;
    Phase phase_ = Phase::Between;
    std::uint64_t games_ = 0;
    /// Of the open variations.
    int depth_ = 0;
    /// Written before the move to come.
    std::optional<int> number_;
    bool isInComment_ = false;
    bool followsBlank_ = false;
    std::uint64_t line_ = 0;
    std::uint64_t commentLine_ = 0;
    std::uint64_t variationLine_ = 0;
    std::uint64_t fenLine_ = 0;
};

} // namespace

void readGames(std::istream& input, const std::function<void(GameRecord)>& onGame,
               const Pacer& pacer) {
    LineReader lines(input, kLongestGameLine);
    GameReader reader(onGame);
    while (const std::optional<TextLine> line = lines.next()) {
        if (line->text.find('\0') != std::string::npos) {
            throw InputError(
                fmt::format("line {} has a zero byte, so this is not a text file", line->number));
        }
        if (line->isTooLong) {
            throw InputError(fmt::format("line {} is longer than the limit of {} MB", line->number,
                                         kLongestGameLine >> 20U));
        }
        requireSizeWithin(lines.bytesRead(), kLargestGameFileGigabytes);
        pace(pacer, line->text.size() > kLongestPgnTag ? 0 : line->number, lines.bytesRead());
        reader.takeLine(*line);
    }
    reader.finish();
    if (reader.games() == 0) {
        throw InputError("it holds no chess game or position: no PGN tag, no moves and no FEN");
    }
}

} // namespace hashwood
