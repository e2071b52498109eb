#pragma once

#include "core/words/batch.h"
#include "core/words/key_reader.h"

#include <istream>
#include <vector>

namespace hashwood {

/// Inserts, finds and removals in any order. Its functions throw InputError.
struct OperationList {
    std::vector<Verb> verbs;
    KeyList keys;

    void add(Verb verb, std::string_view key, const KeyForm& form, std::uint64_t line = 0);
    /// A verb and its key on each line. Blank lines, and those that begin with #, are passed over.
    void read(std::istream& input, const KeyForm& form);
};

} // namespace hashwood
