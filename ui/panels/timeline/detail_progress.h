#pragma once

#include "ui/session/playback.h"
#include <QWidget>

namespace hashwood {

/// Shows only while some detail is awaited: how far that has come, and a way to cancel it.
QWidget* makeDetailProgress(Playback& playback);

} // namespace hashwood
