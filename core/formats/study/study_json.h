#pragma once

#include "core/formats/study/study.h"

namespace hashwood {

/// All of a study but its bulk: recordings, traces and keys. Choices are written by their fixed
/// names.
std::string headOf(const Study& study);

/// What a head holds besides the Study's own.
struct StudyHead {
    Study study;
    /// By search. They follow its events.
    std::vector<std::vector<Pulse>> pulses;
};

/// Each search's replay has its prelude. Throws InputError.
StudyHead readHead(std::string_view text);

} // namespace hashwood
