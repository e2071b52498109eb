#pragma once

#include "core/formats/study/study.h"

namespace hashwood {

/// All of a study but its bulk: recordings, traces and keys. Choices are written by their fixed
/// names.
std::string outlineOf(const Study& study);

/// What an outline holds besides the Study's own.
struct StudyOutline {
    Study study;
    /// By search. They follow its events.
    std::vector<std::vector<Pulse>> pulses;
};

/// Each search's replay has its prelude. Throws InputError.
StudyOutline readOutline(std::string_view text);

} // namespace hashwood
