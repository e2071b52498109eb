#include "core/base/input_file.h"
#include "core/base/output_file.h"
#include "core/formats/book/book_maker.h"
#include "core/formats/pgn/pgn_reader.h"
#include "ui/present/wording/wording.h"
#include "ui/shell/file_desk.h"
#include "ui/shell/main_window.h"
#include "ui/workspaces/play_workspace.h"
#include <QFileDialog>

namespace hashwood {

void FileDesk::useBook(const std::shared_ptr<const Book>& book, const QString& path) {
    GameSession& session = window_.play().session();
    window_.showWorkspace(window_.play());
    session.switchGame(GameId::Chess);
    session.useBook(book, QFileInfo(path).fileName());
}

void FileDesk::openBook(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    work_.start({.activity = tr("Reading %1").arg(name),
                 .failure = tr("%1 could not be opened").arg(name),
                 .task = [this, path, name, present = window_.play().session().settings().game](
                             const Pacer& pacer) -> std::function<void()> {
                     const std::string native = nativePath(path);
                     // Somebody's binary trace may have this ending too.
                     if (kindOfContent(beginningOf(native)) != FileKind::Text) {
                         return [this, name, opened = openFile(native, present, pacer)] {
                             show(opened, name);
                         };
                     }
                     return [this, path, book = std::make_shared<const Book>(readBook(native))] {
                         useBook(book, path);
                     };
                 }});
}

void FileDesk::askToMakeBook() {
    auto* const dialog = new QFileDialog(&window_, tr("Choose the games for the book"), folder_,
                                         tr("PGN (*.pgn *.gz *.zst *.bz2 *.xz);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& games) {
        noteFolderOf(games);
        QFileDialog* const saving = makeSaveDialog(
            tr("Save the book"), QFileInfo(games).baseName() + ".bin", tr("Polyglot book (*.bin)"));
        connect(saving, &QFileDialog::fileSelected, this,
                [this, games](const QString& path) { makeBook(games, path); });
        saving->open();
    });
    dialog->open();
}

void FileDesk::makeBook(const QString& games, const QString& path) {
    const QFileInfo file(games);
    work_.start({.activity = tr("Reading %1").arg(file.fileName()),
                 .failure = tr("No book was made from %1").arg(file.fileName()),
                 .total = static_cast<std::uint64_t>(file.size()),
                 .task = [this, games, path](const Pacer& pacer) -> std::function<void()> {
                     requireBookApart(nativePath(games), nativePath(path));
                     requireFileWithin(nativePath(games), kLargestGameFileGigabytes);
                     Input input(nativePath(games));
                     const auto made = std::make_shared<const MadeBook>(
                         hashwood::makeBook(input, kUsualBookPlies, pacer));
                     writeAtomically(nativePath(path),
                                     [&](std::ostream& stream) { stream << made->book.bytes(); });
                     return [this, path, made] {
                         useBook({made, &made->book}, path);
                         const QString left =
                             made->skipped == 0
                                 ? QString()
                                 : ' ' + tr("%1 could not be read; the first is %2.")
                                             .arg(countText(made->skipped), toQt(made->firstError));
                         window_.play().tell(
                             tr("Saved %1: %2 from %3.")
                                 .arg(QFileInfo(path).fileName(), positionsText(made->positions),
                                      counted(made->games, tr("game"), tr("games"))) +
                             left);
                     };
                 },
                 .saves = true});
}

} // namespace hashwood
