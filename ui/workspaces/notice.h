#pragma once

#include <QLabel>
#include <QTimer>

namespace hashwood {

/// A message that floats over a workspace for a while, or until it is clicked. It blocks nothing.
class Notice : public QLabel {
public:
    explicit Notice(QWidget* parent);

    void announce(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QTimer expiry_;
};

} // namespace hashwood
