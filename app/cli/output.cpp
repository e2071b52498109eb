#include "app/cli/output.h"

#include "core/base/text.h"
#include <algorithm>
#include <cerrno>
#include <fmt/format.h>
#include <system_error>

namespace hashwood {

void send(const std::string& text) {
    fmt::print("{}\n", text);
    if (std::fflush(stdout) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot write the result");
    }
}

void sendJson(const Json& json) {
    send(json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void complain(std::string_view message) {
    fmt::print(stderr, "hashwood-cli: {}\n", message);
}

void warnOf(const Warnings& warnings) {
    for (const std::string& warning : warnings) {
        complain("warning: " + warning);
    }
}

std::string printable(std::string_view text) {
    std::string plain = withoutDirectionMarks(text);
    std::ranges::replace_if(
        plain, [](char each) { return static_cast<unsigned char>(each) < ' ' || each == '\x7f'; },
        ' ');
    return plain;
}

} // namespace hashwood
