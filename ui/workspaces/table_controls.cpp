#include "ui/workspaces/table_controls.h"

#include "core/table/make_table.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSlider>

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

Bucket parseCountOrSize(const QString& text, TableKind kind) {
    const std::string typed = text.toStdString();
    const bool hasUnit = text.trimmed().size() > 1 && text.trimmed().front().isDigit() &&
                         text.trimmed().back().isLetter();
    return hasUnit ? parseSize(typed, kind) : parseBuckets(typed);
}

} // namespace

TableControls::TableControls()
    : kind_(new ChoiceBox<TableKind>("table", [this](TableKind kind) { chooseKind(kind); })),
      hash_(new ChoiceBox<HashKind>(
          "hash",
          [this](HashKind hash) { edit([&](TableSettings& table) { table.hash = hash; }); })),
      replacement_(new ChoiceBox<Replacement>("replace",
                                              [this](Replacement policy) {
                                                  edit([&](TableSettings& table) {
                                                      table.replacement = policy;
                                                  });
                                              })),
      sizeSlider_(new QSlider(Qt::Horizontal)), size_(new QLineEdit),
      fixedSize_(new QCheckBox(tr("Fixed size"))), maxLoad_(new QComboBox) {
    maxLoad_->setObjectName("max-load");
    maxLoad_->setEditable(true);
    maxLoad_->setInsertPolicy(QComboBox::NoInsert);
    maxLoad_->setCompleter(nullptr);
    maxLoad_->addItems({"0.5", "0.75", "1", "2", "4", "8"});
    const auto readMaxLoad = [this] {
        edit([&](TableSettings& table) {
            table.growth.maxLoad = parseMaxLoad(maxLoad_->currentText().toStdString());
        });
    };
    connect(maxLoad_, &QComboBox::activated, this, readMaxLoad);
    connect(maxLoad_->lineEdit(), &QLineEdit::editingFinished, this, [this, readMaxLoad] {
        if (maxLoad_->lineEdit()->isModified()) {
            readMaxLoad();
        }
    });

    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(10);
    row->addLayout(captioned(tr("Table"), kind_));
    row->addLayout(captioned(tr("Hash function"), hash_));
    row->addLayout(captioned(tr("Starting size in buckets"), makeSizeControls()));
    row->addLayout(captioned(tr("Grow at load"), maxLoad_));
    row->addLayout(captioned(tr("Cache keeps"), replacement_));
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
    size_->setFixedWidth(fontMetrics().horizontalAdvance("00,000,000") + 14);
    connect(size_, &QLineEdit::editingFinished, this, [this] {
        size_->setModified(false);
        edit([&](TableSettings& table) {
            table.buckets = parseCountOrSize(size_->text(), table.kind);
        });
    });

    fixedSize_->setObjectName("fixed-size");
    connect(fixedSize_, &QCheckBox::clicked, this, [this](bool fixed) {
        edit([&](TableSettings& table) {
            table.growth.maxLoad = fixed ? std::nullopt : std::optional(lastMaxLoad_);
        });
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
    edit([&](TableSettings& table) {
        // A small table stays small, for comparison. A cache's million slots would hide all chains.
        constexpr Bucket kLargestCarriedOver = 100'000;
        if (isDictionary(kind) && !isDictionary(table.kind) &&
            table.buckets > kLargestCarriedOver) {
            table.buckets = defaultBuckets(kind);
        }
        table.kind = kind;
    });
}

void TableControls::edit(const std::function<void(TableSettings&)>& change) {
    TableSettings changed = settings_;
    try {
        change(changed);
    } catch (const SettingError& error) {
        emit refused(sentenceOf(error));
    }
    maxLoad_->lineEdit()->setModified(false);
    if (changed == settings_) {
        showSettings(settings_);
    } else {
        emit edited(changed);
    }
}

void TableControls::showSettings(const TableSettings& settings) {
    settings_ = settings;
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
    if (!maxLoad_->lineEdit()->isModified()) {
        maxLoad_->setCurrentIndex(maxLoad_->findText(QString::number(lastMaxLoad_)));
        maxLoad_->setEditText(QString::number(lastMaxLoad_));
    }
    setAvailable(sizeSlider_, toQt(reason(TableOption::Size)), tr("Steps through primes"));
    setAvailable(size_, toQt(reason(TableOption::Size)),
                 tr("Type an exact count, such as 127 or 128, or a size, such as 16MB"));

    const QString whyNoGrowth = toQt(reason(TableOption::Growth));
    fixedSize_->setChecked(settings.kind == TableKind::Cache || !settings.growth.maxLoad);
    setAvailable(fixedSize_, whyNoGrowth, tr("Never grow, however long the chains get"));
    setAvailable(maxLoad_,
                 whyNoGrowth.isEmpty() && !settings.growth.maxLoad ? tr("the size is fixed")
                                                                   : whyNoGrowth,
                 tr("The table grows when its entries exceed this times its buckets"));
}

} // namespace hashwood
