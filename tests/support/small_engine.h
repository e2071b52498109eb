#pragma once

#include "tests/support/suite.h"
#include <QProcess>
#include <QTemporaryDir>

namespace hashwood::test {

inline const QString kSmallEngine = HASHWOOD_SMALL_ENGINE;
/// Qg8+ Rxg8 Nf7# is a quiet mate, which the small engine's futility pruning skips.
inline const QByteArray kSmotheredMate = "2r4k/pp4pp/7N/q7/8/1Q5P/5PP1/6K1 w - - 0 1";

/// What the small engine traces when it is given these commands, and these variables.
inline QByteArray smallEnginesTrace(const QByteArray& commands, const QStringList& variables = {},
                                    const QString& file = "trace") {
    const QTemporaryDir folder;
    QProcess engine;
    engine.setEnvironment(QStringList{"HASHWOOD_TRACE=" + folder.filePath(file)} + variables);
    engine.start(kSmallEngine, QStringList());
    // A line that comes during a search would stop it.
    for (const QByteArray& command : commands.split('\n')) {
        engine.write(command + '\n');
        for (QByteArray said;
             command.startsWith("go") && !said.contains("bestmove") && engine.waitForReadyRead();) {
            said += engine.readAll();
        }
    }
    engine.closeWriteChannel();
    engine.waitForFinished();
    return bytesOf(folder.filePath(file));
}

inline QByteArray missedMate(int depth, bool isMended = false) {
    return smallEnginesTrace(
        QByteArray(isMended ? "setoption name SparesChecks value true\n" : "") + "position fen " +
        kSmotheredMate + "\ngo depth " + QByteArray::number(depth));
}

} // namespace hashwood::test
