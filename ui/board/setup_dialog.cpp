#include "ui/board/setup_dialog.h"

#include "ui/playback/wording.h"
#include "ui/theme/widgets.h"

#include <QDialogButtonBox>
#include <QLineEdit>

namespace hashwood {

SetupDialog::SetupDialog(const Match& present, QWidget* parent)
    : QDialog(parent), rules_(present.rules()), text_(new QLineEdit(toQt(present.now().text))),
      problem_(makeLabel()) {
    setWindowTitle(tr("Set up a position"));
    setAttribute(Qt::WA_DeleteOnClose);
    text_->setObjectName("position");
    text_->setMinimumWidth(fontMetrics().averageCharWidth() * 80);
    text_->setTextMargins(5, 0, 5, 0);
    text_->selectAll();
    problem_->setObjectName("problem");
    problem_->setForegroundRole(QPalette::BrightText);
    problem_->setWordWrap(true);
    problem_->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &SetupDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &SetupDialog::reject);
    connect(text_, &QLineEdit::textEdited, problem_, &QLabel::clear);

    auto* const column = new QVBoxLayout(this);
    column->addLayout(captioned(tr("Position"), text_));
    column->addWidget(
        makeLabel(tr("Chess: a FEN. Tic-tac-toe: nine of x, o and a dot, row by row from the top."),
                  TextStyle::Muted));
    column->addWidget(problem_);
    column->addWidget(buttons);
}

void SetupDialog::accept() {
    try {
        Warnings warnings;
        const Match match(rules_, text_->text().toStdString(), warnings);
        emit positionGiven(match, warnings);
        QDialog::accept();
    } catch (const InputError& error) {
        problem_->setText(sentenceOf(error));
    }
}

} // namespace hashwood
