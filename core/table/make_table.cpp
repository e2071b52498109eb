#include "core/table/make_table.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/table/cache.h"
#include "core/table/chaining.h"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cmath>

namespace hashwood {
namespace {

constexpr double kSmallestMaxLoad = 0.01;

template <class Value>
using PositionChaining = Chaining<PositionKey, Tagged<Value>, PositionHasher>;

template <class Value> class NoTable final : public Table<Value> {
public:
    Probed<Value> find(const PositionKey& /*key*/) const override { return {}; }
    Insertion<Tagged<Value>> insert(const PositionKey& /*key*/, const Tagged<Value>& /*entry*/,
                                    const Interrupt& /*interrupt*/) override {
        return {.walk = {}, .outcome = StoreOutcome::Rejected};
    }
    TableShape shape() const override { return TableShape::None; }
    TableSize size() const override { return {}; }
    void forEachIn(Bucket /*bucket*/, const typename Table<Value>::Visitor& /*visit*/) override {}
};

template <class Value> class ChainTable final : public Table<Value> {
public:
    ChainTable(const TableSettings& settings, PositionHasher hasher)
        : chains_(settings.buckets, settings.growth, hasher, settings.byteLimit) {}

    Probed<Value> find(const PositionKey& key) const override { return {chains_.find(key)}; }
    Insertion<Tagged<Value>> insert(const PositionKey& key, const Tagged<Value>& entry,
                                    const Interrupt& interrupt) override {
        return chains_.insert(key, entry, interrupt);
    }
    TableShape shape() const override { return TableShape::Chains; }
    TableSize size() const override { return chains_.size(); }
    void forEachIn(Bucket bucket, const typename Table<Value>::Visitor& visit) override {
        chains_.forEachIn(
            bucket, [&](const PositionKey& key, Tagged<Value>& entry) { visit(key.exact, entry); });
    }

private:
    PositionChaining<Value> chains_;
};

/// Half of this machine's memory: the system would promise more, and kill the program for using it.
std::size_t memoryForATable() {
    return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) *
           static_cast<std::size_t>(sysconf(_SC_PAGESIZE)) / 2;
}

[[noreturn]] void refuseBuckets(std::string_view given) {
    throw SettingError(fmt::format("the number of buckets is a whole number from 1 to {}, not {}",
                                   withCommas(kMaxBuckets), given));
}

bool isSensibleMaxLoad(double load) {
    return std::isfinite(load) && load >= kSmallestMaxLoad;
}

[[noreturn]] void refuseMaxLoad(std::string_view given) {
    throw SettingError(
        fmt::format("the growth threshold is 'off' or a load factor of at least {}, not {}",
                    kSmallestMaxLoad, given));
}

/// Commas count only between groups of three digits, so that "1,5" is not read as 15.
std::string withoutGrouping(std::string_view text) {
    std::string digits(text);
    for (std::size_t kept = 3; digits.size() > kept + 1 && digits[digits.size() - kept - 1] == ',';
         kept += 3) {
        digits.erase(digits.size() - kept - 1, 1);
    }
    return digits;
}

} // namespace

void validate(const TableSettings& settings, Watching watching) {
    if (settings.kind == TableKind::None) {
        return;
    }
    if (settings.buckets == 0 || settings.buckets > kMaxBuckets) {
        refuseBuckets(withCommas(settings.buckets));
    }
    if (settings.growth.maxLoad && !isSensibleMaxLoad(*settings.growth.maxLoad)) {
        refuseMaxLoad(fmt::format("{}", *settings.growth.maxLoad));
    }
    std::size_t perBucket = PositionChaining<Entry>::kBytesPerBucket;
    std::size_t limit = settings.byteLimit / 2;
    if (settings.kind == TableKind::Cache) {
        perBucket = Cache<Entry>::kBytesPerSlot +
                    (watching == Watching::Yes ? Cache<Entry>::kBytesPerWitness : 0);
        limit = memoryForATable();
    }
    if (settings.buckets * perBucket > limit) {
        throw SettingError(fmt::format(
            "{} buckets need {} MB, and the limit is {} MB ({})", withCommas(settings.buckets),
            withCommas(settings.buckets * perBucket / kMegabyte), withCommas(limit / kMegabyte),
            settings.kind == TableKind::Cache
                ? "half of this computer's memory"
                : "a table that grows keeps as much again for its entries"));
    }
}

template <class Value>
std::unique_ptr<Table<Value>> makeTable(const TableSettings& settings, KeySpeller spell,
                                        Watching watching) {
    validate(settings, watching);
    const PositionHasher hasher(settings.hash, spell);
    try {
        switch (settings.kind) {
        case TableKind::Chaining: return std::make_unique<ChainTable<Value>>(settings, hasher);
        case TableKind::Cache:
            return std::make_unique<Cache<Value>>(settings.buckets, settings.replacement, hasher,
                                                  watching);
        case TableKind::None: break;
        }
    } catch (const std::bad_alloc&) {
        throw SettingError(
            fmt::format("there is not enough memory for {} buckets", withCommas(settings.buckets)));
    }
    return std::make_unique<NoTable<Value>>();
}

template std::unique_ptr<Table<Entry>> makeTable(const TableSettings&, KeySpeller, Watching);
template std::unique_ptr<Table<PathCount>> makeTable(const TableSettings&, KeySpeller, Watching);

std::size_t bytesPerBucket(TableKind kind) {
    return isDictionary(kind)
               ? PositionChaining<Entry>::kBytesPerBucket + PositionChaining<Entry>::kBytesPerEntry
               : Cache<Entry>::kBytesPerSlot;
}

Bucket parseBuckets(std::string_view text) {
    const std::optional<Bucket> buckets = parseNumber<Bucket>(withoutGrouping(trimmed(text)));
    if (!buckets || *buckets == 0 || *buckets > kMaxBuckets) {
        refuseBuckets(inQuotes(text));
    }
    return *buckets;
}

Bucket parseSize(std::string_view text, TableKind kind) {
    const std::string size = lowerCase(trimmed(text));
    const std::size_t unitStart = std::min(size.find_first_not_of("0123456789."), size.size());
    const std::optional<double> number =
        parseNumber<double>(std::string_view(size).substr(0, unitStart));
    const std::string_view unit = trimmed(std::string_view(size).substr(unitStart));

    constexpr std::array<std::array<std::string_view, 3>, 4> kUnits{
        {{"b", "byte", "bytes"}, {"k", "kb", "kib"}, {"m", "mb", "mib"}, {"g", "gb", "gib"}}};
    const auto* const power = std::ranges::find_if(kUnits, [&](const auto& spellings) {
        return std::ranges::find(spellings, unit) != spellings.end();
    });
    if (!number || power == kUnits.end()) {
        throw SettingError(fmt::format(
            "a size is a number and a unit, such as 64KB or 16MB, not {}", inQuotes(text)));
    }
    const double buckets = std::ldexp(*number, 10 * static_cast<int>(power - kUnits.begin())) /
                           static_cast<double>(bytesPerBucket(kind));
    if (buckets < 1 || buckets > kMaxBuckets) {
        throw SettingError(
            fmt::format("a size is from {} bytes to {} GB, not {}", bytesPerBucket(kind),
                        bytesPerBucket(kind) * kMaxBuckets / kMegabyte / 1024, inQuotes(text)));
    }
    return static_cast<Bucket>(buckets);
}

std::optional<double> parseMaxLoad(std::string_view text) {
    const std::string load = lowerCase(trimmed(text));
    if (load == "off") {
        return std::nullopt;
    }
    const std::optional<double> number = parseNumber<double>(load);
    if (!number || !isSensibleMaxLoad(*number)) {
        refuseMaxLoad(inQuotes(text));
    }
    return number;
}

} // namespace hashwood
