#include "app/cli/input.h"

#include "core/base/input_file.h"
#include "core/catalogue/catalogue.h"
#include "core/table/make_table.h"
#include <fmt/format.h>
#include <iostream>

namespace hashwood {

void namingFile(const std::string& path, const std::function<void()>& read) {
    try {
        read();
    } catch (const InputError& error) {
        throw InputError(fmt::format("cannot read '{}': {}", path, error.what()));
    }
}

void readPaced(const Invocation& invocation, const std::function<void(const Pacer&)>& read) {
    try {
        read([&](std::uint64_t /*bytes*/) {
            if (invocation.stop.stop_requested()) {
                throw Cancelled();
            }
        });
    } catch (const Cancelled&) {
        throw InputError("stopped before the end of the file");
    }
}

void readInput(const std::string& path, const std::function<void(std::istream&)>& read) {
    const bool isPiped = path == "-";
    std::ifstream file = isPiped ? std::ifstream() : openInput(path);
    namingFile(path, [&] {
        Input content(isPiped ? std::cin : file);
        read(content);
    });
}

void readLongInput(const Invocation& invocation, const std::string& path, unsigned gigabytes,
                   const std::function<void(std::istream&, const Pacer&)>& read) {
    // Or standard input would be read byte by byte.
    std::ios::sync_with_stdio(false);
    readPaced(invocation, [&](const Pacer& pacer) {
        readInput(path, [&](std::istream& input) {
            requireFileWithin(path, gigabytes);
            read(input, pacer);
        });
    });
}

TableSettings readWordTable(const SettingFlags& options) {
    Warnings warnings;
    const TableSettings table = options.table(kDefaultWordTable, std::nullopt, warnings);
    validate(table, Watching::No);
    warnOf(warnings);
    return table;
}

} // namespace hashwood
