#include "ui/panels/catalogue.h"
#include "ui/panels/lab/key_entry.h"
#include "ui/panels/lab/key_file.h"
#include "ui/panels/lab/key_sets.h"
#include "ui/present/wording/key_wording.h"
#include "ui/session/lab_session.h"
#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QProgressBar>
#include <QPushButton>

namespace hashwood {
namespace {

/// Where keys come from: typed, pasted, loaded or set up by a demonstration.
class KeysPanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(KeysPanel)

public:
    explicit KeysPanel(LabSession& session);

private:
    void addLoading();
    void addDemonstrations();

    void load(const LabSession::Source& source);
    void refresh();

    LabSession& session_;

    QLabel* explanation_ = makeLabel();
    QWidget* progressRow_ = new QWidget;
    QProgressBar* progress_;
    QAction* bringBack_ = nullptr;
    /// Work that ends before this does never shows its progress, which would only flicker.
    QTimer patience_;
};

KeysPanel::KeysPanel(LabSession& session) : session_(session), progress_(new QProgressBar) {
    header()->addWidget(makeLabel(tr("Keys"), TextStyle::Heading));
    auto* const entry = new KeyEntry(session);
    body()->addWidget(entry);
    addLoading();
    addDemonstrations();
    setFocusProxy(entry);

    auto* const row = new QHBoxLayout(progressRow_);
    row->setContentsMargins({});
    progress_->setObjectName("progress");
    row->addWidget(progress_, 1);
    addButton(*row, "cancel", tr("Cancel"), [this] { session_.cancel(); });
    progressRow_->hide();
    body()->addWidget(progressRow_);
    patience_.setSingleShot(true);
    patience_.setInterval(150);
    connect(&patience_, &QTimer::timeout, progressRow_, &QWidget::show);
    connect(&session, &LabSession::rebuilding, explanation_, &QLabel::clear);
    connect(&session, &LabSession::changed, this, &KeysPanel::refresh);
    connect(&session, &LabSession::grew, this, &KeysPanel::refresh);
}

void KeysPanel::addLoading() {
    auto* const sets = new QComboBox;
    sets->setObjectName("key-set");
    sets->setPlaceholderText(tr("Choose a set"));
    for (const KeySet& set : keySets()) {
        sets->addItem(set.name);
    }
    connect(sets, &QComboBox::activated, this, [this, sets, all = keySets()](int index) {
        load(all[static_cast<std::size_t>(index)].source);
        sets->setCurrentIndex(-1);
    });
    QAction* const open = addAction(tr("Open a word file…"), QKeySequence(), this, [this] {
        auto* const dialog = new QFileDialog(this, tr("Open a file with one key on each line"));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::ExistingFile);
        connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
            explanation_->clear();
            openKeyFile(session_, path, this);
        });
        dialog->open();
    });
    QAction* const clear = addAction(tr("Remove all keys"), Qt::CTRL | Qt::Key_N, this, [this] {
        load([](const Interrupt&, Warnings&) { return KeyList(); });
    });
    bringBack_ = addAction(tr("Bring back the keys before"), kBringBackKey, &session_,
                           &LabSession::bringBack);
    bringBack_->setObjectName("bring-back-keys");
    bringBack_->setEnabled(false);

    body()->addLayout(captioned(tr("Replace all keys"), sets));
    auto* const row = new WrappingRow;
    addButton(*row, "open-keys", tr("Open a file…"), [open] { open->trigger(); });
    addButton(*row, "clear-keys", tr("Remove all"), [clear] { clear->trigger(); });
    body()->addLayout(row);
}

void KeysPanel::addDemonstrations() {
    body()->addWidget(makeLabel(tr("Demonstrations"), TextStyle::Caption));
    auto* const list = new QVBoxLayout;
    list->setSpacing(0);
    for (const Demonstration& demonstration : demonstrations()) {
        addButton(*list, "demonstration", demonstration.name, [this, demonstration] {
            explanation_->setText(demonstration.explanation);
            demonstration.start(session_);
        })->setToolTip(demonstration.explanation);
    }
    body()->addLayout(list);
    explanation_->setObjectName("explanation");
    explanation_->setWordWrap(true);
    explanation_->setAlignment(Qt::AlignTop);
    explanation_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    body()->addWidget(explanation_, 1);
}

void KeysPanel::load(const LabSession::Source& source) {
    explanation_->clear();
    session_.load(source);
}

void KeysPanel::refresh() {
    bringBack_->setEnabled(session_.canBringBack());
    if (!session_.isBusy()) {
        patience_.stop();
        progressRow_->hide();
        return;
    }
    if (!patience_.isActive() && progressRow_->isHidden()) {
        patience_.start();
    }
    // While a file is still being read its length is not known, and the bar only shows activity.
    const auto [keys, done] = session_.subject().progress(session_.recording().replay);
    progress_->setRange(0, done < keys ? static_cast<int>(keys) : 0);
    progress_->setValue(static_cast<int>(done));
}

} // namespace

PanelInfo infoOfKeysPanel() {
    return {KeysPanel::tr("Keys"),
            [](const PanelContext& context) { return new KeysPanel(*context.lab); }};
}

} // namespace hashwood
