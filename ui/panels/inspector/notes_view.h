#pragma once

#include "ui/panels/inspector/inspection.h"
#include "ui/present/boards/key_painter.h"
#include <QTextBrowser>

namespace hashwood {

/// The longer part of an Inspection, as one text. A label for each note would have its words
/// measured a dozen times in every frame.
class NotesView : public QTextBrowser {
    Q_OBJECT

public:
    NotesView();

    void showNotes(const Inspection& inspection);

signals:
    void eventChosen(EventIndex event);

private:
    QString html_;
    std::optional<ExactKey> otherBoard_;
    bool isFlipped_ = false;
};

inline constexpr int kPortraitSize = 100;
/// A board as the inspector shows it.
QPixmap portraitOf(const KeyPainter& keys, const ExactKey& position, Move last,
                   std::optional<Meaning> accent, double pixelRatio);

} // namespace hashwood
