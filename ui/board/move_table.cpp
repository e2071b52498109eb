#include "ui/board/move_table.h"

#include "ui/playback/wording.h"

#include <QHeaderView>

namespace hashwood {

MoveTable::MoveTable() : QTableWidget(0, 3) {
    setAccessibleName(tr("Moves"));
    setToolTip(tr("Double-click a move to search its position again"));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setMinimumHeight(fontMetrics().height() * 2);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    setColumnWidth(0, fontMetrics().horizontalAdvance("0000."));
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    connect(this, &QTableWidget::itemActivated, this, [this](const QTableWidgetItem* item) {
        if (const QVariant ply = item->data(Qt::UserRole); ply.isValid()) {
            emit plyActivated(ply.toULongLong());
        }
    });
}

void MoveTable::showMatch(const Match& match) {
    QStringList names{toQt(match.startText())};
    for (std::size_t ply = 0; ply < match.plies(); ++ply) {
        names << toQt(match.moveName(ply));
    }
    if (std::exchange(shown_, names) == names) {
        return;
    }
    setRowCount(0);
    for (std::size_t ply = 0; ply < match.plies(); ++ply) {
        const Situation& before = match.before(ply);
        const int row = before.moveNumber - match.before(0).moveNumber;
        if (row == rowCount()) {
            insertRow(row);
            auto* const number = new QTableWidgetItem(QString::number(before.moveNumber) + '.');
            number->setFlags(Qt::NoItemFlags);
            setItem(row, 0, number);
        }
        auto* const move = new QTableWidgetItem(names[static_cast<qsizetype>(ply) + 1]);
        move->setData(Qt::UserRole, static_cast<qulonglong>(ply));
        setItem(row, before.sideToMove == Side::First ? 1 : 2, move);
    }
    scrollToBottom();
}

} // namespace hashwood
