#include "core/hash/hashes.h"
#include "tests/support/suite.h"

namespace hashwood::test {

class HashesTest : public QObject {
    Q_OBJECT

private slots:
    void matchPublishedVectors() {
        QCOMPARE(fnv1a(""), 0xcbf29ce484222325U);
        QCOMPARE(fnv1a("foobar"), 0x85944171f73967e8U);
        QCOMPARE(xxh3(""), 0x2d06800538d394c2U);
    }

    void poly128SeesOnlyTheLastByteIn128Buckets() {
        QCOMPARE(poly128("cat", 128), std::uint64_t{'t'});
        QCOMPARE(poly128("cat", 65521), ((128U * 'c' + 'a') * 128U + 't') % 65521U);
    }

    void sumReadsBytesAsUnsigned() {
        QCOMPARE(byteSum("ab"), 195U);
        QCOMPARE(byteSum("é"), 0xc3U + 0xa9U);
    }

    void prefixReadsThreeLettersInBase26() {
        QCOMPARE(prefix("BcDzz"), 1U * 676 + 2 * 26 + 3);
        QCOMPARE(prefix("b"), 676U);
        QCOMPARE(prefix("x.o......"), 23U * 676 + 14);
    }
};

HASHWOOD_SUITE(HashesTest)

} // namespace hashwood::test

#include "hashes_test.moc"
