#pragma once

#include "ui/lab/lab_session.h"
#include "ui/theme/widgets.h"

class QLineEdit;
class QProgressBar;

namespace hashwood {

/// Where keys come from: typed, pasted, loaded or set up by a demonstration.
class KeysPanel : public Card {
    Q_OBJECT

public:
    explicit KeysPanel(LabSession& session);

signals:
    /// What was typed could not be used.
    void refused(const QString& message);

private:
    void addTyping();
    void addLoading();
    void addDemonstrations();
    void performTyped(Verb verb);
    void load(const LabSession::Source& source);
    void refresh();

    LabSession& session_;
    QLineEdit* keys_;
    QLineEdit* value_;
    QLabel* explanation_ = makeLabel();
    QWidget* progressRow_ = new QWidget;
    QProgressBar* progress_;
    /// Work that ends before this does never shows its progress, which would only flicker.
    QTimer patience_;
};

} // namespace hashwood
