#include "tests/support/suite.h"

#include <QDir>
#include <QFileInfo>

#include <map>

namespace hashwood::test {
namespace {

std::map<QString, SuiteMaker>& suites() {
    static std::map<QString, SuiteMaker> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, SuiteMaker make) noexcept {
    return suites().emplace(QFileInfo(file).baseName(), std::move(make)).second;
}

int runSuites(QStringList arguments) {
    const QString wanted =
        arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical() << "There is no suite named" << wanted;
        return 1;
    }
    int failures = 0;
    for (const auto& [name, make] : suites()) {
        if (wanted.isEmpty() || name == wanted) {
            failures += QTest::qExec(make().get(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("Cannot write %s", qPrintable(path));
    }
}

QString referenceFile(const QString& name) {
    const QString folder = qEnvironmentVariable("HASHWOOD_DATA");
    return !folder.isEmpty() && QDir(folder).exists(name) ? QDir(folder).filePath(name) : QString();
}

} // namespace hashwood::test
