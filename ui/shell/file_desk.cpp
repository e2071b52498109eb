#include "ui/shell/file_desk.h"

#include "core/base/errors.h"
#include "core/base/input_file.h"
#include "core/base/overloaded.h"
#include "core/formats/pgn/pgn_reader.h"
#include "ui/panels/lab/key_file.h"
#include "ui/present/wording/key_wording.h"
#include "ui/present/wording/wording.h"
#include "ui/shell/files/game_list.h"
#include "ui/shell/main_window.h"
#include "ui/workspaces/compare_workspace.h"
#include "ui/workspaces/experiments_workspace.h"
#include "ui/workspaces/lab_workspace.h"
#include "ui/workspaces/lessons/lessons_workspace.h"
#include "ui/workspaces/play_workspace.h"
#include "ui/workspaces/sheets/sheets_dialog.h"
#include "ui/workspaces/trace_workspace.h"
#include <QFileDialog>
#include <QMenu>

namespace hashwood {

// What comes in. What goes out is in file_saving.cpp, and opening books are in file_books.cpp.

FileDesk::FileDesk(MainWindow& window) : window_(window), work_(&window) {
    connect(&work_, &FileWork::failed, this, &FileDesk::failed);
}

void FileDesk::fill(QMenu& menu) {
    menu.addAction(tr("Open…"), QKeySequence::Open, this, &FileDesk::askToOpen)
        ->setObjectName("open");
    showList_ = menu.addAction(tr("Games of the last file…"), Qt::CTRL | Qt::Key_L, this,
                               [this] { list_->open(); });
    showList_->setEnabled(false);
    menu.addSeparator();
    menu.addAction(tr("Save a study…"), QKeySequence::Save, this, &FileDesk::saveStudy)
        ->setObjectName("save-study");
    menu.addAction(tr("Save the game as PGN…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
                   &FileDesk::saveGame)
        ->setObjectName("save-game");
    menu.addAction(tr("Make an opening book from games…"), this, &FileDesk::askToMakeBook)
        ->setObjectName("make-book");
    QMenu* const exports = menu.addMenu(tr("Export"));
    exports->setObjectName("export");
    connect(exports, &QMenu::aboutToShow, this, [this, exports] { fillExports(*exports); });
}

void FileDesk::noteFolderOf(const QString& path) {
    folder_ = QFileInfo(path).absolutePath();
    emit folderUsed(folder_);
}

void FileDesk::askToOpen() {
    auto* const dialog = new QFileDialog(
        &window_, tr("Open games, positions, a book, a study, a lesson or a trace"), folder_,
        tr("All that Hashwood reads (*.pgn *.epd *.fen *.bin *.hashwood *.lesson *.exercise "
           "*.jsonl *.hwt *.txt *.csv *.tsv *.gz *.zst *.bz2 *.xz);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        noteFolderOf(path);
        openPath(path);
    });
    dialog->open();
}

void FileDesk::openPath(const QString& path) {
    const QFileInfo file(path);
    const bool isCompressed =
        QStringList{"gz", "zst", "bz2", "xz"}.contains(file.suffix().toLower());
    const QString suffix =
        QFileInfo(isCompressed ? file.completeBaseName() : path).suffix().toLower();
    if (suffix == "exercise") {
        window_.showWorkspace(window_.lessons());
        window_.lessons().showSheets().openExercise(path);
        return;
    }
    if (suffix == "bin") {
        openBook(path);
        return;
    }
    const bool mayBeKeys = &window_.current() == &window_.lab() && file.isFile() &&
                           !QStringList{"pgn", "epd", "fen", "hashwood", "lesson"}.contains(suffix);
    work_.start(
        {.activity = tr("Reading %1").arg(file.fileName()),
         .failure = tr("%1 could not be opened").arg(file.fileName()),
         .total =
             suffix == "hashwood" || isCompressed ? 0 : static_cast<std::uint64_t>(file.size()),
         .task = [this, path, mayBeKeys,
                  mayBePositions = &window_.current() == &window_.experiments() && file.isFile(),
                  name = file.fileName(), present = window_.play().session().settings().game](
                     const Pacer& pacer) -> std::function<void()> {
             const std::string native = nativePath(path);
             if (mayBeKeys && kindOfContent(beginningOf(native)) == FileKind::Text) {
                 return [this, path] { openKeyFile(window_.lab().session(), path, &window_); };
             }
             if (mayBePositions && kindOfContent(beginningOf(native)) == FileKind::Text) {
                 return readPositions(native, name, pacer);
             }
             return [this, name, opened = openFile(native, present, pacer)] { show(opened, name); };
         }});
}

std::function<void()> FileDesk::readPositions(const std::string& path, const QString& name,
                                              const Pacer& pacer) {
    requireFileWithin(path, kLargestGameFileGigabytes);
    Input file(path);
    Warnings warnings;
    const Samples samples = readSamples(file, warnings, pacer);
    return [this, name, samples, warnings] {
        window_.experiments().session().setSamples(samples, name);
        if (!warnings.empty()) {
            window_.experiments().tell(
                sentencesOf({warnings.front()}) +
                (warnings.size() > 1
                     ? ' ' + tr("In all, %1 are left out.").arg(countText(warnings.size()))
                     : QString()));
        }
    };
}

void FileDesk::openText(const QString& text) {
    constexpr qsizetype kLongestReadAtOnce = 1 << 16;
    const GameId present = window_.play().session().settings().game;
    const QString name = tr("the pasted text");
    const auto read = [name, present, bytes = text.toStdString()](const Pacer& pacer) {
        return openContent(bytes, name.toStdString(), present, pacer);
    };
    if (text.size() > kLongestReadAtOnce) {
        work_.start({.activity = tr("Reading %1").arg(name),
                     .failure = tr("The pasted text could not be read"),
                     .total = static_cast<std::uint64_t>(text.size()),
                     .task = [this, read, name](const Pacer& pacer) {
                         return [this, name, opened = read(pacer)] { show(opened, name); };
                     }});
        return;
    }
    try {
        show(read({}), name);
    } catch (const InputError& error) {
        window_.current().tell(sentenceOf(error));
    }
}

void FileDesk::show(const Opened& opened, const QString& name) {
    std::visit(
        Overloaded{
            [&](const OpenedMatch& position) {
                window_.showWorkspace(window_.play());
                window_.play().session().open(position.game, position.match);
                if (!position.warnings.empty()) {
                    window_.play().tell(sentencesOf(position.warnings));
                }
            },
            [&](const std::shared_ptr<const GameFile>& games) { showGames(games, name); },
            [&](const std::shared_ptr<const Lesson>& lesson) {
                window_.showWorkspace(window_.lessons());
                window_.lessons().openLesson(lesson);
            },
            [&](const OpenedStudy& study) {
                Workspace* const workspace = window_.workspaceNamed(toQt(study.study.workspace));
                if (workspace == nullptr || workspace->playback() == nullptr) {
                    throw InputError("it is of a workspace that this Hashwood does not have");
                }
                window_.showWorkspace(*workspace);
                workspace->open(study);
            },
            [&](const OpenedTrace& trace) {
                if (&window_.current() == &window_.compare()) {
                    window_.compare().showTrace(trace.searches.front());
                    if (trace.origin.awaitsIndex) {
                        window_.compare().tell(tr("The trace is long, so only its beginning is "
                                                  "compared. hashwood-cli diff compares all."));
                    } else if (trace.searches.size() > 1) {
                        window_.compare().tell(tr("This is the first of the file's %1 searches.")
                                                   .arg(trace.searches.size()));
                    }
                    return;
                }
                window_.showWorkspace(window_.trace());
                window_.trace().session().showTrace(trace);
            }},
        opened);
}

void FileDesk::showGames(const std::shared_ptr<const GameFile>& file, const QString& name) {
    if (const GameRecord& first = file->games.front(); file->games.size() == 1 || picksFirst_) {
        if (!first.error.empty()) {
            throw InputError("game 1, " + first.error);
        }
        showGame(first);
        return;
    }
    delete list_;
    list_ = new GameList(name, file, &window_);
    connect(list_, &GameList::picked, this, &FileDesk::showGame);
    showList_->setEnabled(true);
    list_->open();
}

void FileDesk::showGame(const GameRecord& game) {
    window_.showWorkspace(window_.play());
    GameSession& session = window_.play().session();
    const bool replaces = session.settings().game == GameId::Chess && session.seat().hasContent();
    session.open(game);
    const Warnings firstFew(game.warnings.begin(),
                            game.warnings.begin() +
                                std::min<std::ptrdiff_t>(std::ssize(game.warnings), 3));
    if (replaces || !game.warnings.empty()) {
        window_.play().tell((sentencesOf(firstFew) +
                             (replaces ? ' ' + tr("%1 brings back the game that was on the board.")
                                                   .arg(keyText(kBringBackKey))
                                       : QString()))
                                .trimmed());
    }
}

} // namespace hashwood
