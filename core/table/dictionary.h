#pragma once

#include "core/table/chaining.h"
#include "core/table/direct.h"
#include "core/table/probing.h"
#include "core/table/table.h"

#include <variant>

namespace hashwood {

/// Any of the dictionaries, chosen at run time. The same code holds positions and words.
template <class Key, class Value, class Hasher> class Dictionary {
public:
    using Chained = Chaining<Key, Value, Hasher>;
    template <TableKind Kind> using Probed = Probing<Key, Value, Hasher, Kind>;

    Dictionary(const TableSettings& settings, const Hasher& hasher)
        : table_(make(settings, hasher)) {}

    /// At a load of 1.
    static std::size_t bytesPerBucket(TableKind kind) {
        return kind == TableKind::Chaining ? Chained::kBytesPerBucket + Chained::kBytesPerEntry
                                           : Probed<TableKind::Linear>::kBytesPerBucket;
    }

    Lookup<Value> find(const Key& key) const {
        return std::visit([&](const auto& table) { return table.find(key); }, table_);
    }
    Insertion<Value> insert(const Key& key, const Value& value, const Interrupt& interrupt = {}) {
        return std::visit([&](auto& table) { return table.insert(key, value, interrupt); }, table_);
    }
    Lookup<Value> remove(const Key& key, const Interrupt& interrupt = {}) {
        return std::visit([&](auto& table) { return table.remove(key, interrupt); }, table_);
    }

    TableShape shape() const {
        return std::visit([](const auto& table) { return table.shape(); }, table_);
    }
    TableSize size() const {
        return std::visit([](const auto& table) { return table.size(); }, table_);
    }
    std::size_t bytes() const {
        return std::visit([](const auto& table) { return table.bytes(); }, table_);
    }
    std::size_t peakBytes() const {
        return std::visit([](const auto& table) { return table.peakBytes(); }, table_);
    }
    std::uint64_t costOfFindingAll() const {
        return std::visit([](const auto& table) { return table.costOfFindingAll(); }, table_);
    }
    template <class Visit> void forEachIn(Bucket bucket, Visit visit) {
        std::visit([&](auto& table) { table.forEachIn(bucket, visit); }, table_);
    }

    /// Null for any other kind.
    Chained* chained() { return std::get_if<Chained>(&table_); }

private:
    using Any = std::variant<Chained, Direct<Key, Value, Hasher>, Probed<TableKind::Linear>,
                             Probed<TableKind::Quadratic>, Probed<TableKind::Double>>;

    static Any make(const TableSettings& settings, const Hasher& hasher) {
        const auto growing = [&]<class Kind>(std::in_place_type_t<Kind> kind) {
            return Any(kind, settings.buckets, settings.growth, hasher, settings.byteLimit);
        };
        switch (settings.kind) {
        case TableKind::Direct: return Direct<Key, Value, Hasher>(settings.buckets, hasher);
        case TableKind::Linear: return growing(std::in_place_type<Probed<TableKind::Linear>>);
        case TableKind::Quadratic: return growing(std::in_place_type<Probed<TableKind::Quadratic>>);
        case TableKind::Double: return growing(std::in_place_type<Probed<TableKind::Double>>);
        default: return growing(std::in_place_type<Chained>);
        }
    }

    Any table_;
};

/// A dictionary of words, whose text is owned elsewhere. The value is the number of the operation
/// that inserted the word.
using WordTable = Dictionary<std::string_view, Tagged<std::uint32_t>, Hash>;

} // namespace hashwood
