#include "ui/panels/settings/table_controls.h"

#include "core/table/table_text.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSlider>
#include <QSpinBox>

#include "core/table/table_info.h"
#include "ui/present/theme/theme.h"
#include <bit>

namespace hashwood {
namespace {

constexpr int kLargestSliderPower = 22;

/// The slider steps through the largest prime below each power of two.
Bucket bucketsAtStep(int power) {
    Bucket buckets = Bucket{1} << power;
    while (buckets > 2 && !isPrime(buckets)) {
        --buckets;
    }
    return buckets;
}

Bucket parseCountOrSize(const QString& text, const TableSettings& table) {
    const std::string typed = text.toStdString();
    const bool hasUnit = text.trimmed().size() > 1 && text.trimmed().front().isDigit() &&
                         text.trimmed().back().isLetter();
    return hasUnit ? parseSize(typed, table) : parseBuckets(typed);
}

} // namespace

TableControls::TableControls(QFormLayout& extras, bool offersCache)
    : kind_(new ChoiceBox<TableKind>("table", [this](TableKind kind) { chooseKind(kind); })),
      hash_(new ChoiceBox<HashKind>("hash", setter(&TableSettings::hash))),
      replacement_(new ChoiceBox<Replacement>("replace", setter(&TableSettings::replacement))),
      sizeSlider_(new QSlider(Qt::Horizontal)), size_(new QLineEdit),
      fixedSize_(makeCheckBox("fixed-size", tr("Fixed size"),
                              [this](bool fixed) {
                                  editGrowth(&Growth::maxLoad,
                                             fixed ? std::nullopt : std::optional(lastMaxLoad_));
                              })),
      maxLoad_(
          makeLoadBox("max-load", {"0.5", "0.75", "0.9", "1", "2", "4", "8"}, &Growth::maxLoad)),
      minLoad_(makeLoadBox("min-load", {"off", "0.1", "0.125", "0.25"}, &Growth::minLoad)),
      growth_(new ChoiceBox<GrowthStep>(
          "growth", [this](GrowthStep step) { editGrowth(&Growth::step, step); })),
      mix_(makeCheckBox("mix", tr("Mix the hash's bits"), setter(&TableSettings::mixesHash))),
      keyBits_(makeSpinBox("key-bits", 0, kAllKeyBits, setter(&TableSettings::keyBits))),
      growWhen_(new ChoiceBox<GrowthMoment>(
          "grow-when", [this](GrowthMoment when) { editGrowth(&Growth::when, when); })),
      chainEnd_(new ChoiceBox<ChainEnd>("chain-insert", setter(&TableSettings::chainEnd))),
      hashFormula_(new FormulaField(FormulaUse::Hashing)),
      probeFormula_(new FormulaField(FormulaUse::Probing)) {
    auto* const row = new WrappingRow(this);
    row->setContentsMargins({});
    row->setSpacing(10);
    row->addLayout(captioned(tr("Table"), kind_));
    row->addWidget(captionedFormula(probeFormula_, &TableSettings::probeFormula));
    row->addLayout(captioned(tr("Hash function"), hash_));
    row->addWidget(captionedFormula(hashFormula_, &TableSettings::hashFormula));
    row->addLayout(captioned(tr("Starting size in buckets"), makeSizeControls()));
    row->addLayout(captioned(tr("Grow at load"), maxLoad_));
    if (offersCache) {
        row->addLayout(captioned(tr("Cache keeps"), replacement_));
    }
    addExtras(extras, offersCache);
}

QWidget* TableControls::captionedFormula(FormulaField* field, Formula TableSettings::* setting) {
    connect(field, &FormulaField::entered, this, setter(setting));
    connect(field, &FormulaField::refused, this, &TableControls::refused);
    auto* const holder = new QWidget(this);
    holder->setLayout(captioned(field->accessibleName(), field));
    holder->layout()->setContentsMargins({});
    holder->hide();
    return holder;
}

QComboBox* TableControls::makeLoadBox(const QString& name, const QStringList& items,
                                      std::optional<double> Growth::* threshold) {
    auto* const box = new QComboBox;
    box->setObjectName(name);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    box->addItems(items);
    const auto read = [this, box, threshold] {
        box->lineEdit()->setModified(false);
        edit([&](TableSettings& table) {
            table.growth.*threshold = parseLoad(box->currentText().toStdString());
        });
    };
    connect(box, &QComboBox::activated, this, read);
    connect(box->lineEdit(), &QLineEdit::editingFinished, this, [box, read] {
        if (box->lineEdit()->isModified()) {
            read();
        }
    });
    return box;
}

void TableControls::addExtras(QFormLayout& extras, bool offersCache) {
    extras.addRow(QString(), mix_);
    addField(extras, tr("Grow to"), growth_);
    addField(extras, tr("Grow when"), growWhen_);
    addField(extras, tr("Shrink at load"), minLoad_);
    if (offersCache) {
        addField(extras, tr("Key bits compared"), keyBits_);
    } else {
        addField(extras, tr("A key joins its chain"), chainEnd_);
    }
    for (QWidget* const unused :
         offersCache ? QList<QWidget*>{chainEnd_} : QList<QWidget*>{keyBits_, replacement_}) {
        unused->setParent(this);
        unused->hide();
    }
}

QWidget* TableControls::makeSizeControls() {
    sizeSlider_->setObjectName("size-slider");
    sizeSlider_->setAccessibleName(tr("Starting size"));
    sizeSlider_->setRange(0, kLargestSliderPower);
    sizeSlider_->setPageStep(2);
    sizeSlider_->setTracking(false);
    sizeSlider_->setMinimumWidth(70);
    connect(sizeSlider_, &QSlider::sliderMoved, this,
            [this](int step) { size_->setText(countText(bucketsAtStep(step))); });
    connect(sizeSlider_, &QSlider::valueChanged, this, [this](int step) {
        edit([&](TableSettings& table) { table.buckets = bucketsAtStep(step); });
    });

    size_->setObjectName("size");
    size_->setAccessibleName(tr("Starting size in buckets"));
    size_->setAlignment(Qt::AlignRight);
    size_->setTextMargins(2, 0, 4, 0);
    whenTextScales(
        this, [this] { size_->setFixedWidth(fontMetrics().horizontalAdvance("00,000,000") + 14); });
    connect(size_, &QLineEdit::editingFinished, this, [this] {
        size_->setModified(false);
        edit([&](TableSettings& table) { table.buckets = parseCountOrSize(size_->text(), table); });
    });

    auto* const controls = new QWidget;
    auto* const row = new QHBoxLayout(controls);
    row->setContentsMargins({});
    row->addWidget(sizeSlider_);
    row->addWidget(size_);
    row->addWidget(fixedSize_);
    return controls;
}

void TableControls::chooseKind(TableKind kind) {
    edit([&](TableSettings& table) { table = kinds_.switched(table, kind, keys_); });
}

void TableControls::edit(const std::function<void(TableSettings&)>& change) {
    TableSettings changed = settings_;
    try {
        change(changed);
    } catch (const SettingError& error) {
        emit refused(sentenceOf(error));
    }
    if (changed == settings_) {
        showSettings(settings_, keys_);
    } else {
        emit edited(changed);
    }
}

void TableControls::showSettings(const TableSettings& settings, KeySource keys) {
    settings_ = settings;
    keys_ = keys;
    kind_->restrictTo(keys);
    hash_->restrictTo(keys);
    lastMaxLoad_ = settings.growth.maxLoad.value_or(lastMaxLoad_);
    const auto reason = [&](TableOption option) { return whyNot(option, settings.kind); };
    kind_->showChoice(settings.kind);
    hash_->showChoice(settings.hash, reason(TableOption::Hash));
    replacement_->showChoice(settings.replacement, reason(TableOption::Replacement));

    // The engine may move while the user is typing or dragging. That must not undo their work.
    if (!size_->isModified() && !sizeSlider_->isSliderDown()) {
        const QSignalBlocker blocker(sizeSlider_);
        sizeSlider_->setValue(static_cast<int>(std::bit_width(settings.buckets - 1)));
        size_->setText(countText(settings.buckets));
    }
    const QString minLoad =
        settings.growth.minLoad ? QString::number(*settings.growth.minLoad) : "off";
    for (const auto& [box, text] :
         {std::pair(maxLoad_,
                    QString::number(lastMaxLoad_, 'g', tableInfo(settings.kind).ownHash ? 2 : 6)),
          std::pair(minLoad_, minLoad)}) {
        if (!box->lineEdit()->isModified()) {
            box->setCurrentIndex(box->findText(text));
            box->setEditText(text);
        }
    }
    showValue(keyBits_, settings.keyBits);
    mix_->setChecked(settings.mixesHash);
    growth_->showChoice(settings.growth.step, reason(TableOption::GrowthStep));
    growWhen_->showChoice(settings.growth.when, reason(TableOption::Growth));
    chainEnd_->showChoice(settings.chainEnd, reason(TableOption::ChainEnd));
    hashFormula_->offerExamples(!keys);
    hashFormula_->showFormula(settings.hashFormula);
    hashFormula_->parentWidget()->setVisible(settings.hash == HashKind::Typed &&
                                             settings.kind != TableKind::None);
    probeFormula_->showFormula(settings.probeFormula);
    probeFormula_->parentWidget()->setVisible(settings.kind == TableKind::Typed);
    setAvailable(
        mix_, translated(reason(TableOption::Hash)),
        tr("Scramble the hash before it is reduced, so that all of its bits choose the bucket"));
    setAvailable(
        keyBits_, translated(reason(TableOption::KeyBits)),
        tr("With fewer bits of the Zobrist key, other boards pass for this one: false hits"));
    setAvailable(sizeSlider_, translated(reason(TableOption::Size)), tr("Steps through primes"));
    setAvailable(size_, translated(reason(TableOption::Size)),
                 tr("Type an exact count, such as 127 or 128, or a size, such as 16MB"));

    const QString whyNoGrowth = translated(reason(TableOption::Growth));
    fixedSize_->setChecked(settings.kind == TableKind::Cache || !settings.growth.maxLoad);
    setAvailable(fixedSize_, whyNoGrowth, tr("Never grow, however long the chains get"));
    const QString whyNoResize =
        whyNoGrowth.isEmpty() && !settings.growth.maxLoad ? tr("the size is fixed") : whyNoGrowth;
    setAvailable(minLoad_, keys ? tr("a search removes no entry") : whyNoResize,
                 tr("The table shrinks when its entries fall below this times its buckets"));
    setAvailable(maxLoad_, whyNoResize,
                 settings.growth.when == GrowthMoment::At
                     ? tr("The table grows when its entries reach this times its buckets")
                     : tr("The table grows when its entries exceed this times its buckets"));
}

} // namespace hashwood
