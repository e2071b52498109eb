#include "core/base/errors.h"
#include "core/base/output_file.h"
#include "core/formats/csv.h"
#include "tests/support/suite.h"
#include <QDir>
#include <QTemporaryDir>

namespace hashwood::test {

class OutputTest : public QObject {
    Q_OBJECT

private slots:
    void textStaysTextInCsv() {
        QCOMPARE(csvLine({std::string("=1+1"),
                          std::string(" @a"),
                          std::string("a,\"b\""),
                          -1.5,
                          std::uint64_t{7},
                          {}}),
                 "'=1+1,' @a,\"a,\"\"b\"\"\",-1.5,7,\r\n");
    }

    void aSaveClearsAwayTheDraftsOfKilledOnes() {
        const QTemporaryDir folder;
        writeFile(folder.filePath(".hashwood-1-0.tmp"), "half");
        writeFile(folder.filePath("other.tmp"), "not ours");
        writeAtomically(folder.filePath("outer").toStdString(), [&](std::ostream& file) {
            writeAtomically(folder.filePath("inner").toStdString(), [](std::ostream& /*file*/) {});
            file << "whole";
        });
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden),
                 (QStringList{"inner", "other.tmp", "outer"}));
    }

    void aFailedSaveLeavesTheOldFileWhole() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("kept").toStdString();
        writeAtomically(path, [](std::ostream& file) { file << "old"; });
        QCOMPARE(errorOf<InputError>([&] {
                     writeAtomically(path, [](std::ostream& file) {
                         file << "new" << std::flush;
                         throw InputError("half way");
                     });
                 }),
                 "half way");
        QCOMPARE(bytesOf(folder.filePath("kept")), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"kept"});
        VERIFY_CONTAINS(errorOf<OutputError>([&] {
                            writeAtomically(path + "/below", [](std::ostream& /*file*/) {});
                        }),
                        kIsWindows ? "No such file or directory" : "Not a directory");
    }
};

HASHWOOD_SUITE(OutputTest)

} // namespace hashwood::test

#include "output_test.moc"
