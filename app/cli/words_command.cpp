#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/words_report.h"
#include "core/catalogue/catalogue.h"
#include "core/table/table_info.h"
#include "core/words/key_fitting.h"
#include "core/words/key_reader.h"
#include "core/words/operation_list.h"

#include <fmt/format.h>

namespace hashwood {
namespace {

/// Names the first few keys that were turned away, and counts the rest.
class Refusals {
public:
    void add(const std::string& message) {
        if (++count_ <= kMostNamed) {
            complain(message);
        }
    }

    ExitStatus close() const {
        if (count_ > kMostNamed) {
            complain(fmt::format("{} more keys were refused", withCommas(count_ - kMostNamed)));
        }
        return count_ == 0 ? kDone : kBadInput;
    }

private:
    static constexpr std::uint64_t kMostNamed = 20;

    std::uint64_t count_ = 0;
};

/// A table at work for the command line, with what it has to report.
class WordsRun {
public:
    WordsRun(const TableSettings& settings, Interrupt interrupt)
        : table_(makeWordTable(settings)), interrupt_(std::move(interrupt)),
          result_{settings, *table_} {}

    /// The key must outlive the table. `where` begins a message about it.
    void perform(Verb verb, std::string_view key, bool isListed, const auto& where) {
        std::string reason = takesAllKeys(result_.settings) ? "" : whyNot(result_.settings, key);
        const TableSize before = table_->size();
        try {
            reason = reason.empty() ? attempt(verb, key, isListed) : reason;
        } catch (const ArithmeticError& error) {
            reason = error.what();
            // Unless it was half done, only this one key is lost.
            if (table_->size() != before || before.split > 0) {
                throw InputError(where() + "the table cannot be resized: " + reason);
            }
        }
        if (!reason.empty()) {
            refusals_.add(where() + reason);
        }
    }

    ExitStatus report(const Invocation& invocation) {
        result_.stopped = interrupt_();
        reportWords(invocation.format, result_, invocation.dumps);
        return refusals_.close();
    }

private:
    /// Gives the reason if it is refused.
    std::string attempt(Verb verb, std::string_view key, bool isListed) {
        if (verb == Verb::Insert && tableInfo(result_.settings.kind).ownHash &&
            !table_->find(key).value) {
            result_.counts.resizes += table_->makeRoom() ? 1U : 0U;
        }
        WordsResult::Operation done{verb, key};
        if (isListed) {
            done.note(*table_, result_.settings);
        }
        const bool isFull = change(done);
        if (table_->aftermath().isStuck) {
            warnOf({fmt::format("after {} the table could not be resized, since some key would "
                                "have had no slot in the new one",
                                inQuotes(key))});
        }
        if (isListed || (verb == Verb::Insert && !done.isStored && !isFull)) {
            // A key of the file that finds no slot is as much a result as one that is named.
            isListed ? void() : done.note(*table_, result_.settings);
            result_.operations.push_back(std::move(done));
        }
        return isFull ? fmt::format("{} was not stored: the table is full and may not grow",
                                    inQuotes(key))
                      : "";
    }

    /// True if the table is too full for it.
    bool change(WordsResult::Operation& done) {
        if (done.verb == Verb::Insert) {
            // Its value is the size that it met, which tells where Java makes a tree.
            const auto report = table_->insert(done.key, table_->size().buckets, interrupt_);
            result_.counts.countStore(report.outcome);
            result_.counts.resizes += report.resized ? 1 : 0;
            done.isStored = wasWritten(report.outcome);
            done.walk.bucket = report.walk.bucket;
            return report.outcome == StoreOutcome::Full &&
                   result_.settings.kind != TableKind::Typed;
        }
        result_.counts.countProbe(done.isFound, false);
        if (done.verb == Verb::Remove) {
            result_.counts.resizes += table_->remove(done.key).resized ? 1U : 0U;
        } else {
            table_->tend();
        }
        return false;
    }

    std::unique_ptr<WordTable> table_;
    Interrupt interrupt_;
    WordsResult result_;
    Refusals refusals_;
};

OperationList operationsOf(const Invocation& invocation, const KeyForm& form) {
    OperationList list;
    for (const auto& [verb, text] : invocation.operations) {
        if (verb) {
            list.add(*verb, text, form);
        } else {
            readInput(text, [&](std::istream& input) { list.read(input, form); });
        }
    }
    return list;
}

} // namespace

KeyList readKeysOf(const Invocation& invocation, const TableSettings& settings) {
    KeyForm form = keyFormFor(settings);
    form.column = invocation.options.number("column", 1, kLongestKey);
    form.columnHint = "; --column 1 takes the first";
    KeyList keys;
    Warnings warnings;
    if (!invocation.file.empty()) {
        readInput(invocation.file, [&](std::istream& input) {
            keys =
                readKeys(input, form, warnings, [&] { return invocation.stop.stop_requested(); });
        });
    }
    warnOf(warnings);
    return keys;
}

ExitStatus runWords(const Invocation& invocation) {
    const Interrupt interrupt = [&] { return invocation.stop.stop_requested(); };
    const TableSettings settings = readWordTable(invocation.options);
    const KeyList keys = readKeysOf(invocation, settings);
    const OperationList operations = operationsOf(invocation, keyFormFor(settings));

    WordsRun run(sizedFor(settings, keys.empty() ? operations.keys : keys), interrupt);
    for (std::size_t index = 0; index < keys.size() && !interrupt(); ++index) {
        run.perform(Verb::Insert, keys[index], false,
                    [&] { return fmt::format("line {}: ", keys.lineOf(index)); });
    }
    for (std::size_t index = 0; index < operations.verbs.size() && !interrupt(); ++index) {
        const std::uint64_t line = operations.keys.lineOf(index);
        run.perform(operations.verbs[index], operations.keys[index], true,
                    [&] { return line == 0 ? "" : fmt::format("line {}: ", line); });
    }
    return run.report(invocation);
}

} // namespace hashwood
