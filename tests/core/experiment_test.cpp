#include "core/experiment/experiment.h"
#include "tests/support/searching.h"
#include "tests/support/suite.h"
#include <sstream>

namespace hashwood::test {
namespace {

Samples fewSamples(GameId game) {
    Samples samples = builtInSamples(game);
    samples.all = {samples.all[1], samples.all.back()};
    return samples;
}

Results resultsOf(ExperimentId id, const Samples& samples, Depth depth) {
    Sweep sweep(samples, depth, {}, {[](const ResultRow& /*row*/) {}});
    experimentOf(id).run(sweep);
    return sweep.results();
}

void checkShape(const Experiment& experiment, const Results& results) {
    for (const ResultRow& row : results) {
        QCOMPARE(csvHeaderOf(row), csvHeaderOf(results.front()));
    }
    for (const ChartPlan& chart : experiment.charts) {
        for (const Column& column :
             {chart.x, chart.y, chart.series.value_or(chart.x), chart.expected.value_or(chart.y)}) {
            QVERIFY2(!results.front().text(column).empty(), std::string(column.name).c_str());
        }
    }
    const std::string findings = findingsText(experiment, results);
    QVERIFY2(findings.find("nan") == std::string::npos && findings.find("inf") == std::string::npos,
             findings.c_str());
}

Samples samplesIn(const std::string& text, Warnings& warnings) {
    std::istringstream input(text);
    return readSamples(input, warnings);
}

} // namespace

class ExperimentTest : public QObject {
    Q_OBJECT

private slots:
    void eachFillsItsChartsAndItsProgress() {
        for (const Choice<ExperimentId>& choice : choices<ExperimentId>()) {
            const Experiment& experiment = experimentOf(choice.value);
            Samples samples = fewSamples(
                choice.value == ExperimentId::Savings ? GameId::Chess : GameId::ConnectFour);
            if (choice.value == ExperimentId::Size) {
                samples.all.pop_back();
            }
            if (!experiment.searches) {
                continue;
            }
            double progress = 0;
            Sweep sweep(samples, 3, {},
                        {[](const ResultRow& /*row*/) {}, [&](double share) { progress = share; }});
            experiment.run(sweep);
            QCOMPARE(progress, 1.0);
            checkShape(experiment, sweep.results());
        }
    }

    void aRowIsTheSumOfRealSearchesAndItsRecipeRepeatsTheLargest() {
        const Samples samples = fewSamples(GameId::Chess);
        for (const ResultRow& row : resultsOf(ExperimentId::Replacement, samples, 3)) {
            const auto& recipe = std::get<SearchRecipe>(row.recipe);
            const auto nodesOf = [&](const Match& match) {
                return Searcher(GameId::Chess, recipe.settings.table)
                    .search(match, recipe.settings.search)
                    .nodes;
            };
            QCOMPARE(nodesOf(recipe.match), recipe.nodes);
            QVERIFY(row.cell(kNodesColumn) ==
                    CsvCell(nodesOf(samples.all[0].match) + nodesOf(samples.all[1].match)));
            QVERIFY(2 * static_cast<double>(recipe.nodes) >= row.number(kNodesColumn));
        }
    }

    void minimaxEvaluatesEveryPath() {
        const Results results =
            resultsOf(ExperimentId::Algorithms,
                      {GameId::Chess, {{matchOf(GameId::Chess), Phase::Opening}}}, 3);
        QCOMPARE(results.back().text({"algorithm", {}}), "minimax");
        QCOMPARE(results.back().number({"leaves", {}}), 8902);
    }

    void falseHitsComeWithFewKeyBits() {
        const Results results = resultsOf(ExperimentId::KeyBits, fewSamples(GameId::Chess), 4);
        QCOMPARE(results.front().number({"false_hits", {}}), 0);
        QVERIFY(results.back().number({"false_hits", {}}) > 100);
    }

    void aVerdictFollowsTheRows() {
        const Claim& middlegames = experimentOf(ExperimentId::Savings).claims.front();
        Results results = resultsOf(ExperimentId::Savings, fewSamples(GameId::Chess), 2);
        for (const auto& [timeLeft, agrees] :
             {std::pair(70.0, true), {30.0, false}, {120.0, false}}) {
            for (ResultRow& row : results) {
                for (Field& field : row.fields) {
                    if (field.column.name == "time_percent" || field.column.name == "seconds") {
                        field.value = timeLeft;
                    }
                }
            }
            QCOMPARE(middlegames.judge(results).agrees, agrees);
        }
        results.erase(results.begin(), results.begin() + 4);
        QCOMPARE(middlegames.judge(results).agrees, std::nullopt);
    }

    void aStopEndsItWithTheRowsSoFar() {
        std::stop_source stop;
        Sweep sweep(fewSamples(GameId::TicTacToe), std::nullopt, stop.get_token(),
                    {[&](const ResultRow& /*row*/) { stop.request_stop(); }});
        QVERIFY_THROWS_EXCEPTION(Cancelled, experimentOf(ExperimentId::Load).run(sweep));
        QCOMPARE(sweep.results().size(), 1U);
        checkShape({.method = {},
                    .run = nullptr,
                    .charts = experimentOf(ExperimentId::Load).charts,
                    .claims = {}},
                   sweep.results());
        const ResultRow& row = sweep.results().front();
        QVERIFY(std::abs(row.number({"hit_comparisons", {}}) - 1.05) < 0.01);
        QVERIFY(row.number({"peak_bytes_per_key", {}}) > 2 * row.number({"bytes_per_key", {}}));
    }

    void positionsThatCannotBeSearchedAreLeftOut() {
        Warnings warnings;
        const std::string ending = "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - bm Kb1;\r\n";
        const Samples samples =
            samplesIn(ending + "8/8/8/8/8/8/8/K7 w - -\r\nk7/8/1Q6/8/8/8/8/K7 b - -\r\n", warnings);
        QCOMPARE(samples.all.size(), 1U);
        QCOMPARE(samples.all.front().phase, Phase::PawnEnding);
        QCOMPARE(warnings.size(), 2U);
        VERIFY_CONTAINS(QString::fromStdString(warnings.back()),
                        "position 3 is left out: the game is over");

        std::string many;
        for (std::size_t count = 0; count <= kMostSamples + 1; ++count) {
            many += ending;
        }
        VERIFY_CONTAINS(errorOf<InputError>([&] { samplesIn(many, warnings); }), "limit of 1,000");
    }
};

HASHWOOD_SUITE(ExperimentTest)

} // namespace hashwood::test

#include "experiment_test.moc"
