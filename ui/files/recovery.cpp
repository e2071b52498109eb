#include "ui/files/recovery.h"

#include "core/base/errors.h"
#include "core/base/input_file.h"
#include "core/base/output_file.h"
#include "ui/theme/widgets.h"
#include "ui/wording/wording.h"
#include <QDateTime>
#include <QDir>
#include <QPushButton>
#include <QUuid>
#include <filesystem>

namespace hashwood {
namespace {

bool isInProgress(const Seat& seat) {
    const Match& whole = seat.whole();
    return !whole.isOver() && (whole.plies() > 0 || whole.startText() != whole.rules().startText());
}

} // namespace

Recovery::Recovery(GameSession& session, const QString& folder, QWidget* parent)
    : QWidget(parent), session_(session), folder_(folder),
      path_(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".hashwood")),
      lock_(path_ + ".lock"), message_(makeShrinkingLabel(TextStyle::Strong)) {
    setObjectName("recovery");
    message_->setObjectName("recovery-message");
    auto* const restore = new QPushButton(tr("Restore"));
    auto* const discard = new QPushButton(tr("Discard"));
    restore_ = restore;
    restore->setDefault(true);
    connect(restore, &QPushButton::clicked, this, [this] { settle(true); });
    connect(discard, &QPushButton::clicked, this, [this] { settle(false); });
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(14, 6, 10, 0);
    row->addWidget(message_, 1);
    row->addWidget(restore);
    row->addWidget(discard);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    QDir().mkpath(folder);
    lock_.setStaleLockTime(0);
    lock_.tryLock(0);
    connect(&session, &GameSession::changed, this, &Recovery::save);
    offerNext();
    save();
}

Recovery::~Recovery() {
    // A save that is under way would bring the file back.
    jobs_.reset();
    if (std::uncaught_exceptions() == 0) {
        QFile::remove(path_);
    }
}

void Recovery::save() {
    std::vector<Seat> seats = session_.seats();
    std::erase_if(seats, std::not_fn(isInProgress));
    if (std::exchange(saved_, seats) == seats) {
        return;
    }
    jobs_->start([this, seats, path = QFile::encodeName(path_).toStdString()](
                     const std::stop_token& /*stop*/, const JobRunner::Deliver& deliver) {
        try {
            if (seats.empty()) {
                std::filesystem::remove(path);
            } else {
                writeAtomically(path, [&](std::ostream& file) {
                    file << writeStudy({.workspace = "play", .seats = seats});
                });
            }
        } catch (const std::exception& error) {
            deliver([this, cause = toQt(error.what())] {
                if (!std::exchange(hasWarned_, true)) {
                    session_.tell(tr("This game will not survive a crash: %1.").arg(cause));
                }
            });
        }
    });
}

void Recovery::offerNext() {
    offerLock_.reset();
    offered_.clear();
    hide();
    for (const QFileInfo& file :
         QDir(folder_).entryInfoList({"*.hashwood"}, QDir::Files, QDir::Time)) {
        auto lock = std::make_shared<QLockFile>(file.filePath() + ".lock");
        lock->setStaleLockTime(0);
        if (file.filePath() == path_ || !lock->tryLock(0)) {
            continue;
        }
        offerLock_ = lock;
        offerPath_ = file.filePath();
        try {
            offered_ = readStudy(readWhole(QFile::encodeName(offerPath_).toStdString(),
                                           kLargestStudyGigabytes))
                           .seats;
            if (offered_.empty()) {
                throw InputError("it holds no game");
            }
            message_->setText(
                tr("A game was interrupted on %1: %2, after %3.")
                    .arg(QLocale().toString(file.lastModified(), QLocale::ShortFormat),
                         translated(choiceOf(offered_.front().settings.game).label).toLower(),
                         pliesText(static_cast<int>(offered_.front().whole().plies()))));
        } catch (const InputError& error) {
            message_->setText(
                tr("An interrupted game cannot be restored: %1.").arg(toQt(error.what())));
        }
        restore_->setEnabled(!offered_.empty());
        show();
        return;
    }
}

void Recovery::settle(bool restores) {
    if (restores) {
        // As this window's own file, the game is on the disk at every moment.
        std::error_code ignored;
        std::filesystem::rename(QFile::encodeName(offerPath_).toStdString(),
                                QFile::encodeName(path_).toStdString(), ignored);
        saved_.clear();
        session_.restore(offered_);
        emit restored();
    } else {
        QFile::remove(offerPath_);
    }
    offerNext();
}

} // namespace hashwood
