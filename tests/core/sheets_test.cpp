#include "core/base/memory_stream.h"
#include "core/sheets/class_list.h"
#include "core/sheets/grading.h"
#include "core/words/operation_list.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace hashwood::test {
namespace {

using ClassNames = std::vector<std::string>;

Exercise exerciseIn(const QByteArray& bytes) {
    MemoryStream input({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    return readExercise(input);
}

ClassNames classIn(const std::string& bytes) {
    MemoryStream input(bytes);
    return readClassList(input);
}

} // namespace

class SheetsTest : public QObject {
    Q_OBJECT

    Exercise exercise_ = exerciseIn(bytesOf(projectFile("tests/fixtures/v2/own.exercise")));

    Grades graded(const ClassNames& students, const std::string& answers) const {
        MemoryStream input(answers);
        return grade(exercise_, students, input);
    }
    std::string keysFor(std::string_view student) const {
        return std::get<TableProblem>(sheetFor(exercise_, student).back().subject).keys.text();
    }

private slots:
    void aSheetFollowsFromTheNameInEveryRelease() {
        QCOMPARE(keysFor("Student A"), "76 43 13 12 99 18");
        QCOMPARE(keysFor(" student  a"), keysFor("Student A"));
        QVERIFY(keysFor("Student B") != keysFor("Student A"));
    }

    void answersAreMarkedWithTheirFirstMistake() {
        const std::string third = sheetFor(exercise_, "A").back().answers().front();
        const Grades grades =
            graded({"A", "B", "C", "D"}, "Name,Q1 slots,Q2 value,Q2 cut,Q3 slots\n"
                                         "B,10 0 9 4 5,3,6,\n"
                                         "a,\"10, 0, 9, 4, 8\",3,5-6," +
                                             third +
                                             "\n"
                                             "C,10 0 9 4 5,2,5 6,?\n"
                                             "E,1,1,1,1\n");
        QCOMPARE(grades.mostPoints, 21);
        QCOMPARE(grades.students[0].total(), 21.0);
        const std::vector<QuestionMark>& second = grades.students[1].questions;
        QCOMPARE(second[0].points, 4.0);
        QCOMPARE(second[0].firstMistake->slip, Slip::LinearStep);
        QCOMPARE(second[1].points, 5.0);
        QCOMPARE(second[1].firstMistake->slip, Slip::MissedCut);
        QCOMPARE(second[2].firstMistake->slip, Slip::Blank);
        QCOMPARE(grades.students[2].questions[2].firstMistake->slip, Slip::Unreadable);
        QVERIFY(!grades.students[3].hasAnswered);
        QCOMPARE(grades.commonest.front().slip, Slip::LinearStep);
        QCOMPARE(grades.commonest.front().students, 2U);
        VERIFY_CONTAINS(QString::fromStdString(grades.warnings.at(0)), "line 5: 'E' is not in");
    }

    void aValueMayHaveAllOfASpreadsheetsDigits() {
        const Grades grades = graded({"A"}, "A,10 0 9 4 8,3.000000000000000,5 6,1\n");
        QVERIFY(!grades.students[0].questions[1].firstMistake);
    }

    void aClassListReadsAsSpreadsheetsSaveIt() {
        const ClassNames names{"Student Ä", "Student B"};
        QCOMPARE(classIn("Student Ä\nStudent B"), names);
        QCOMPARE(classIn("\ufeffID;Name\r\n1;Student Ä\r\n2;\"Student B\"\r\n;\r\n"), names);
        QCOMPARE(classIn("Algorithms 1\nName;Group\nStudent Ä;1\nStudent B;2\n"), names);
        QCOMPARE(classIn("A,One\nB,Last\nC,Two\n").size(), 3U);
        QCOMPARE(classIn("First name,Last name\nStudent,Ä\nStudent,B\n"), names);
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                u"Name\tMail\r\nStudent Ä\tx\r\nStudent B\ty\r\n");
        QCOMPARE(classIn(wide.toStdString()), names);
        VERIFY_CONTAINS(errorOf<InputError>([] { classIn("A\nB\na\n"); }), "lines 1 and 3");
    }

    void aNameStaysTextAndStillFindsItsRow() {
        const ClassNames names{"=1+1", "B, \"the\" second"};
        const std::string blank = exercise_.blankAnswers(names);
        QVERIFY(blank.find("\n=") == std::string::npos);
        QCOMPARE(classIn(blank), names);
        const Grades grades = graded(names, blank);
        QVERIFY(grades.warnings.empty());
        QVERIFY(grades.csv().find("\n=") == std::string::npos);
    }

    void whatCannotBeGradedIsRefusedWithItsCause() {
        VERIFY_CONTAINS(errorOf<InputError>([&] { graded({"A"}, "Name,Q1 slots\nA,1\n"); }),
                        "no column 'Q2 value'");
        VERIFY_CONTAINS(errorOf<InputError>([&] { graded({"A"}, "A,1,1,1,1\nA,2,2,2,2\n"); }),
                        "lines 1 and 2");
        VERIFY_CONTAINS(errorOf<InputError>([] {
                            exerciseIn("hashwood exercise 1\n# T\n## Q\ngame: chess\nText.\n");
                        }),
                        "line 3: a question begins with");
        VERIFY_CONTAINS(errorOf<InputError>([] { exerciseIn("hashwood exercise 2\n"); }), "newer");
    }

    void operationsAreReadWithTheirLines() {
        const auto read = [](std::string_view text) {
            OperationList list;
            MemoryStream input(text);
            list.read(input, {});
            return list;
        };
        const OperationList list = read("\ufeff# a remark\r\nInsert ice cream\r\n\r\nremove x\r\n");
        QCOMPARE(list.verbs, (std::vector{Verb::Insert, Verb::Remove}));
        QCOMPARE(list.keys[0], "ice cream");
        VERIFY_CONTAINS(errorOf<InputError>([&] { read("find a\nfetch b\n"); }), "line 2");
    }
};

HASHWOOD_SUITE(SheetsTest)

} // namespace hashwood::test

#include "sheets_test.moc"
