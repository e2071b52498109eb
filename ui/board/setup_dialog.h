#pragma once

#include "core/game/match.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace hashwood {

/// Takes a position as text. It stays open, saying why, until the text is a possible position.
class SetupDialog : public QDialog {
    Q_OBJECT

public:
    SetupDialog(const Match& present, QWidget* parent);

    void accept() override;

signals:
    void positionGiven(const Match& match, const Warnings& warnings);

private:
    const Rules& rules_;
    QLineEdit* text_;
    QLabel* problem_;
};

} // namespace hashwood
