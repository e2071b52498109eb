#include "ui/panels/settings/quick_table_controls.h"

#include "ui/panels/settings/choice_box.h"
#include "ui/panels/settings/formula_field.h"
#include "ui/panels/settings/kind_switch.h"
#include "ui/present/wording/wording.h"
#include <QBoxLayout>
#include <QCoreApplication>

namespace hashwood {
namespace {

struct QuickControls {
    Q_DECLARE_TR_FUNCTIONS(QuickControls)

public:
    using Size = std::pair<Bucket, bool>;

    template <class Value>
    static ChoiceBox<Value>* boxFor(GameSession& session, const QString& name,
                                    const QString& pattern,
                                    const std::function<void(TableSettings&, Value)>& change) {
        auto* const box = new ChoiceBox<Value>(name, [&session, change](Value value) {
            session.changeSettings([&](Settings& settings) { change(settings.table, value); });
        });
        for (int item = 0; item < box->count(); ++item) {
            box->setItemText(item, pattern.arg(box->itemText(item)));
        }
        return box;
    }

    static Size sizeOf(const TableSettings& table) {
        return {table.buckets, isDictionary(table.kind) && table.growth.maxLoad};
    }

    /// The usual ones, and the present one among them.
    static std::vector<Size> sizesFor(const TableSettings& table) {
        std::set<Size> sizes{sizeOf(table), {7, false},    {31, false},    {127, false},
                             {128, false},  {1021, false}, {65'521, false}};
        if (isDictionary(table.kind)) {
            sizes.insert({{7, true}, {31, true}});
        }
        return {sizes.begin(), sizes.end()};
    }

    static QComboBox* sizeBox(GameSession& session) {
        auto* const box = new QComboBox;
        box->setObjectName("quick-size");
        box->setAccessibleName(tr("Size"));
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        QObject::connect(box, &QComboBox::activated, box, [&session](int index) {
            session.changeSettings([index](Settings& settings) {
                TableSettings& table = settings.table;
                const auto [buckets, grows] = sizesFor(table).at(static_cast<std::size_t>(index));
                table.buckets = buckets;
                if (isDictionary(table.kind)) {
                    table.growth.maxLoad = grows ? std::optional(table.growth.maxLoad.value_or(
                                                       defaultMaxLoad(table.kind)))
                                                 : std::nullopt;
                }
            });
        });
        return box;
    }

    static void showSizes(QComboBox& box, const TableSettings& table) {
        const std::vector<Size> sizes = sizesFor(table);
        QStringList items;
        for (const auto& [buckets, grows] : sizes) {
            items << (grows ? tr("Size: grows from %1") : tr("Size: %1, fixed"))
                         .arg(fittingCount(buckets));
        }
        showItems(box, items,
                  static_cast<int>(std::ranges::find(sizes, sizeOf(table)) - sizes.begin()));
        setAvailable(
            &box, translated(whyNot(TableOption::Size, table.kind)),
            tr("How many buckets the table begins with, and whether it gets more when it is full"));
    }

    static QList<QWidget*> make(GameSession& session) {
        auto* const hash =
            boxFor<HashKind>(session, "quick-hash", tr("Hash: %1"),
                             [](TableSettings& table, HashKind kind) { table.hash = kind; });
        auto* const kind = boxFor<TableKind>(
            session, "quick-kind", tr("Kind: %1"),
            [&session, kinds = KindSwitch()](TableSettings& table, TableKind chosen) mutable {
                table = kinds.switched(table, chosen, session.settings().game);
            });
        hash->setAccessibleName(tr("Hash function"));
        kind->setAccessibleName(tr("Kind of table"));
        QComboBox* const size = sizeBox(session);
        auto* const formula = new FormulaField(FormulaUse::Hashing);
        formula->offerExamples(false);
        QObject::connect(formula, &FormulaField::refused, &session, &GameSession::tell);
        QObject::connect(formula, &FormulaField::entered, &session,
                         [&session](const Formula& entered) {
                             session.changeSettings(
                                 [&](Settings& settings) { settings.table.hashFormula = entered; });
                         });
        // The mode shows the pair, and the hash whether it has a formula.
        auto* const pair = new QWidget;
        auto* const row = new QHBoxLayout(pair);
        row->setContentsMargins({});
        row->addWidget(hash);
        row->addWidget(formula);
        const auto refresh = [&session, hash, kind, size, formula] {
            const Settings& settings = session.settings();
            formula->showFormula(settings.table.hashFormula);
            formula->setVisible(settings.table.hash == HashKind::Typed &&
                                settings.table.kind != TableKind::None);
            hash->restrictTo(settings.game);
            kind->restrictTo(settings.game);
            hash->showChoice(settings.table.hash, whyNot(TableOption::Hash, settings.table.kind));
            kind->showChoice(settings.table.kind);
            showSizes(*size, settings.table);
        };
        QObject::connect(&session, &GameSession::changed, size, refresh);
        refresh();
        return {pair, size, kind};
    }
};

} // namespace

QList<QWidget*> makeQuickTableControls(GameSession& session) {
    return QuickControls::make(session);
}

} // namespace hashwood
