#pragma once

#include "ui/present/theme/theme.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QTimer>

#include <algorithm>
#include <vector>

namespace hashwood::test {

inline double millisecondsOn(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

/// What the process holds in memory; with "VmHWM:", the most that it has held. Linux only.
inline double residentMegabytes(const char* field = "VmRSS:") {
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly)) {
        qFatal("cannot read the process's status");
    }
    const QByteArray text = status.readAll();
    return text.mid(text.indexOf(field) + 6).simplified().split(' ').front().toDouble() / 1024;
}

/// The longest time for which the GUI thread has run no timer.
class StallMeter {
public:
    StallMeter() {
        QObject::connect(&heart_, &QTimer::timeout, [this] {
            longest_ = std::max(longest_, millisecondsOn(sinceBeat_));
            sinceBeat_.start();
        });
        sinceBeat_.start();
        heart_.start(1);
    }

    double longest() const { return longest_; }

private:
    QElapsedTimer sinceBeat_;
    QTimer heart_;
    double longest_ = 0;
};

template <class Condition> void runUntil(Condition isDone) {
    while (!isDone()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

/// Off screen, unless the environment names a platform.
inline int runBenchmark(int argc, char** argv, void (*measure)(const QStringList& arguments)) {
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("QT_QPA_PLATFORM", "offscreen").toLatin1());
    const QApplication application(argc, argv);
    installTheme();
    measure(QApplication::arguments());
    return 0;
}

} // namespace hashwood::test
