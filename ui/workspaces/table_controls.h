#pragma once

#include "ui/workspaces/choice_box.h"

class QCheckBox;
class QLineEdit;
class QSlider;

namespace hashwood {

/// The row of controls that choose a table, its hash function, its size and its growth.
class TableControls : public QWidget {
    Q_OBJECT

public:
    TableControls();

    void showSettings(const TableSettings& settings);

signals:
    void edited(const TableSettings& settings);
    /// What was typed could not be read. The control has gone back to its value.
    void refused(const QString& message);

private:
    void edit(const std::function<void(TableSettings&)>& change);
    void chooseKind(TableKind kind);
    QWidget* makeSizeControls();

    TableSettings settings_;
    /// The threshold that comes back when the size is no longer fixed.
    double lastMaxLoad_ = 1;
    ChoiceBox<TableKind>* kind_;
    ChoiceBox<HashKind>* hash_;
    ChoiceBox<Replacement>* replacement_;
    QSlider* sizeSlider_;
    QLineEdit* size_;
    QCheckBox* fixedSize_;
    QComboBox* maxLoad_;
};

} // namespace hashwood
