#pragma once

#include "core/formats/trace/trace_findings.h"
#include <optional>
#include <string>

namespace hashwood::test {

/// Searches a chess position by deepening alpha-beta with a table, as a student's engine would, and
/// writes its trace with the example logger. With a `fault`, it has that mistake.
void traceStudentEngine(const std::string& path, std::string_view fen, int depth,
                        std::optional<TraceCheck> fault);

} // namespace hashwood::test
