#include "ui/board/move_table.h"

#include "ui/wording/wording.h"

#include "ui/theme/theme.h"
#include <QHeaderView>

namespace hashwood {

MoveTable::MoveTable() : QTableWidget(0, 3) {
    setAccessibleName(tr("Moves"));
    setToolTip(tr("Click a move to go there, and double-click to see the search for it"));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setMinimumHeight(fontMetrics().height() * 2);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    whenTextScales(this, [this] {
        setColumnWidth(0, fontMetrics().horizontalAdvance("0000."));
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    });
    for (const auto& [heard, told] :
         {std::pair(&QTableWidget::itemActivated, &MoveTable::plyActivated),
          std::pair(&QTableWidget::itemClicked, &MoveTable::plyClicked)}) {
        connect(this, heard, this, [this, signal = told](const QTableWidgetItem* item) {
            if (const QVariant ply = item->data(Qt::UserRole); ply.isValid()) {
                emit(this->*signal)(ply.toULongLong());
            }
        });
    }
}

void MoveTable::showMatch(const Match& match, std::size_t plies) {
    if (shown_ != match) {
        shown_ = match;
        list(match);
    }
    clearSelection();
    if (plies > 0 && plies < match.plies()) {
        setCurrentItem(items_[plies - 1]);
        items_[plies - 1]->setSelected(true);
    }
    if (!items_.empty()) {
        scrollToItem(items_[std::max<std::size_t>(plies, 1) - 1]);
    }
}

void MoveTable::list(const Match& match) {
    setRowCount(0);
    items_.clear();
    for (std::size_t ply = 0; ply < match.plies(); ++ply) {
        const Situation& before = match.before(ply);
        const int row = before.moveNumber - match.before(0).moveNumber;
        if (row == rowCount()) {
            insertRow(row);
            auto* const number = new QTableWidgetItem(QString::number(before.moveNumber) + '.');
            number->setFlags(Qt::NoItemFlags);
            setItem(row, 0, number);
        }
        QTableWidgetItem* const move =
            items_.emplace_back(new QTableWidgetItem(toQt(match.moveName(ply))));
        move->setData(Qt::UserRole, static_cast<qulonglong>(ply));
        setItem(row, before.sideToMove == Side::First ? 1 : 2, move);
    }
}

} // namespace hashwood
