#pragma once

#include "core/formats/book/book.h"
#include <QWidget>

namespace hashwood {

/// One look-up in an opening book: from the moves to the key, through the file, to the entries.
class BookView : public QWidget {
    Q_OBJECT

public:
    BookView();

    void showLookup(const std::shared_ptr<const Book>& book, const Match& match);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    // Each draws below `top`, and gives the top of the next.
    double paintOrders(QPainter& painter, double top) const;
    double paintFile(QPainter& painter, double top) const;
    void paintEntries(QPainter& painter, double top) const;
    double paintHeading(QPainter& painter, double top, const QString& text) const;
    QString ordersText() const;
    QString fileText() const;

    std::shared_ptr<const Book> book_;
    std::optional<Match> match_;
    Book::Lookup found_;
    /// The game's own order of moves, and then any others.
    QStringList orders_;
    /// Of the moves that were found.
    QStringList names_;
};

} // namespace hashwood
