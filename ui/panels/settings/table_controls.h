#pragma once

#include "ui/panels/settings/choice_box.h"
#include "ui/panels/settings/formula_field.h"
#include "ui/panels/settings/kind_switch.h"

class QCheckBox;
class QFormLayout;
class QLineEdit;
class QSlider;
class QSpinBox;

namespace hashwood {

/// The row of controls that choose a table, its hash function, its size and its growth.
class TableControls : public QWidget {
    Q_OBJECT

public:
    /// The settings that few people need go into `extras`.
    TableControls(QFormLayout& extras, bool offersCache);

    void showSettings(const TableSettings& settings, KeySource keys);

signals:
    void edited(const TableSettings& settings);
    /// What was typed could not be read.
    void refused(const QString& message);

private:
    void edit(const std::function<void(TableSettings&)>& change);
    template <class Value> std::function<void(Value)> setter(Value TableSettings::* setting) {
        return [this, setting](Value value) {
            edit([&](TableSettings& table) { table.*setting = value; });
        };
    }
    template <class Value> void editGrowth(Value Growth::* setting, Value value) {
        edit([&](TableSettings& table) { table.growth.*setting = value; });
    }
    void chooseKind(TableKind kind);
    QWidget* makeSizeControls();
    QWidget* captionedFormula(FormulaField* field, Formula TableSettings::* setting);
    QComboBox* makeLoadBox(const QString& name, const QStringList& items,
                           std::optional<double> Growth::* threshold);
    void addExtras(QFormLayout& extras, bool offersCache);

    TableSettings settings_;
    KeySource keys_;
    KindSwitch kinds_;
    /// The threshold that comes back when the size is no longer fixed.
    double lastMaxLoad_ = 1;
    ChoiceBox<TableKind>* kind_;
    ChoiceBox<HashKind>* hash_;
    ChoiceBox<Replacement>* replacement_;
    QSlider* sizeSlider_;
    QLineEdit* size_;
    QCheckBox* fixedSize_;
    QComboBox* maxLoad_;
    QComboBox* minLoad_;
    ChoiceBox<GrowthStep>* growth_;
    QCheckBox* mix_;
    QSpinBox* keyBits_;
    ChoiceBox<GrowthMoment>* growWhen_;
    ChoiceBox<ChainEnd>* chainEnd_;
    FormulaField* hashFormula_;
    FormulaField* probeFormula_;
};

} // namespace hashwood
