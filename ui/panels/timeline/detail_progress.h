#pragma once

#include "ui/session/playback.h"
#include <QWidget>

namespace hashwood {

/// Shows only while one of the cursors awaits detail: how far that has come, and a way to cancel
/// it.
QWidget* makeDetailProgress(const std::vector<Playback*>& cursors);

} // namespace hashwood
