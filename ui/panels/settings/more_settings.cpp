#include "ui/panels/settings/more_settings.h"

#include "ui/present/theme/widgets.h"
#include "ui/present/wording/wording.h"

#include "core/platform/memory.h"
#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

namespace hashwood {
namespace {

constexpr int kLargestLimit = 2'000'000'000;
constexpr int kLimitRows = 3;

} // namespace

MoreSettings::MoreSettings(GameSession& session)
    : session_(session), form_(new QFormLayout(this)),
      depth_(makeLimit("depth-limit", kMaxDepth, tr(" plies"))),
      nodes_(makeLimit("node-limit", kLargestLimit, {})),
      time_(makeLimit("time-limit", kLargestLimit, tr(" ms"))),
      deepening_(
          makeCheckBox("deepening", tr("Iterative deepening"), setter(&SearchSettings::deepening))),
      blur_(makeSpinBox("blur", 0, 5000, setter(&SearchSettings::blur))),
      storePlies_(makeSpinBox("store-plies", -1, kMaxPly,
                              [this](int plies) {
                                  setter (&SearchSettings::storePlies)(
                                      plies < 0 ? std::nullopt : std::optional(plies));
                              })),
      symmetry_(makeCheckBox("symmetry", {}, setter(&SearchSettings::symmetry))),
      unordered_(makeCheckBox("unordered", tr("Try moves unordered"),
                              setter(&SearchSettings::isUnordered))),
      repetition_(new ChoiceBox<Repetition>("repetition", setter(&SearchSettings::repetition))) {
    storePlies_->setSpecialValueText(tr("any ply"));
    nodes_->setSingleStep(1000);
    time_->setSingleStep(500);
    blur_->setSingleStep(50);
    blur_->setSpecialValueText(tr("none"));
    blur_->setToolTip(tr("Each estimate is off by up to this much, in chess in centipawns. The "
                         "weak levels use it."));

    addField(*form_, tr("Depth limit"), depth_);
    addField(*form_, tr("Node limit"), nodes_);
    addField(*form_, tr("Time limit"), time_);
    addField(*form_, tr("Blur the evaluation"), blur_);
    form_->addRow(QString(), deepening_);
    form_->addRow(QString(), unordered_);
    addField(*form_, tr("Store down to ply"), storePlies_);
    form_->addRow(QString(), symmetry_);
    addField(*form_, tr("Find repetitions"), repetition_);
    addField(*form_, tr("Recording budget"), makeBudget());
    connect(&session, &GameSession::changed, this, &MoreSettings::refresh);
    refresh();
}

QSpinBox* MoreSettings::makeLimit(const QString& name, int most, const QString& suffix) {
    QSpinBox* const box = makeSpinBox(name, 0, most, [this](int) { applyLimits(); });
    box->setSuffix(suffix);
    box->setSpecialValueText(tr("none"));
    box->setToolTip(tr("0 is no limit. With no limit at all, a chess search runs until Move now."));
    return box;
}

QSpinBox* MoreSettings::makeBudget() const {
    auto* const box = new QSpinBox;
    const auto megabytes = static_cast<int>(session_.searches().recordingBudget() / kMegabyte);
    box->setObjectName("recording-budget");
    box->setRange(1, std::max(megabytes, static_cast<int>(availableMemory() / kMegabyte)));
    box->setValue(megabytes);
    box->setSuffix(tr(" MB"));
    box->setStepType(QSpinBox::AdaptiveDecimalStepType);
    box->setToolTip(
        tr("The memory that the detail of a search may take, from the next one on. A longer search "
           "is shown in outline, and its detail is brought part by part."));
    connect(box, &QSpinBox::valueChanged, this, [this](int chosen) {
        session_.searches().setRecordingBudget(static_cast<std::size_t>(chosen) * kMegabyte);
    });
    return box;
}

void MoreSettings::applyLimits() {
    Limits limits;
    if (depth_->value() > 0) {
        limits.depth = depth_->value();
    }
    if (nodes_->value() > 0) {
        limits.nodes = nodes_->value();
    }
    if (time_->value() > 0) {
        limits.time = std::chrono::milliseconds(time_->value());
    }
    session_.changeSettings([&](Settings& settings) { settings.search.limits = limits; });
}

void MoreSettings::refresh() {
    const Settings& settings = session_.settings();
    const Limits& limits = settings.search.limits;
    const auto show = [](QSpinBox* box, auto limit) {
        showValue(box, static_cast<int>(std::min<decltype(limit)>(limit, kLargestLimit)));
    };
    show(depth_, limits.depth.value_or(0));
    show(nodes_, limits.nodes.value_or(0));
    show(blur_, settings.search.blur);
    show(time_, limits.time.value_or(std::chrono::milliseconds(0)).count());

    // Another engine is given only the limits.
    if (const bool isOutside = session_.searches().isOutside();
        std::exchange(wasOutside_, isOutside) != isOutside) {
        for (int row = kLimitRows; row < form_->rowCount(); ++row) {
            form_->setRowVisible(row, !wasOutside_);
        }
    }
    deepening_->setChecked(deepens(settings));
    setAvailable(
        deepening_,
        needsDeepening(settings)
            ? tr("without a depth limit, only deepening has an answer when the search stops")
            : translated(whyAlwaysDeepening(settings)),
        tr("Search to depth 1, 2, 3 and so on, each pass using the table of the last"));

    const QString noTable = translated(whyNot(TableOption::Any, settings.table.kind));
    show(storePlies_, settings.search.storePlies.value_or(-1));
    setAvailable(storePlies_, noTable, tr("Nodes further from the root are not stored"));
    const SymmetryWords& symmetry = session_.game().symmetry;
    symmetry_->setText(translated(symmetry.label));
    symmetry_->setChecked(settings.search.symmetry);
    setAvailable(symmetry_, noTable.isEmpty() ? translated(whyNoSymmetry(settings.game)) : noTable,
                 translated(symmetry.description));
    unordered_->setChecked(settings.search.isUnordered);
    setAvailable(unordered_, translated(whyNoUnordering(settings)),
                 tr("As the game lists them, and not the most promising first."));
    repetition_->showChoice(settings.search.repetition, whyNoOpenFlag(settings));
}

} // namespace hashwood
