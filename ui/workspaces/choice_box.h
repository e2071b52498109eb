#pragma once

#include "core/catalogue.h"
#include "ui/playback/wording.h"
#include "ui/theme/widgets.h"

#include <QComboBox>
#include <QStandardItemModel>

namespace hashwood {

/// A combo box over one list of the catalogue. Each choice explains itself in its tooltip.
template <class Value> class ChoiceBox : public QComboBox {
public:
    ChoiceBox(const QString& name, std::function<void(Value)> onChosen) {
        setObjectName(name);
        setMaxVisibleItems(12);
        for (const Choice<Value>& choice : choices<Value>()) {
            addItem(toQt(choice.label));
            setItemData(count() - 1, toQt(choice.description), Qt::ToolTipRole);
        }
        connect(this, &QComboBox::activated, this, [onChosen = std::move(onChosen)](int index) {
            onChosen(choices<Value>()[static_cast<std::size_t>(index)].value);
        });
    }

    /// Disables the choices that do not fit what the table holds, each with its reason.
    void restrictTo(KeySource keys) {
        auto& items = dynamic_cast<QStandardItemModel&>(*model());
        int row = 0;
        for (const Choice<Value>& choice : choices<Value>()) {
            const QString reason = toQt(whyNot(choice.value, keys));
            items.item(row)->setEnabled(reason.isEmpty());
            items.item(row++)->setToolTip(reason.isEmpty() ? toQt(choice.description)
                                                           : tr("Does not apply: %1").arg(reason));
        }
    }

    /// With a reason, the box is disabled and says why.
    void showChoice(Value value, std::string_view whyNot = {}) {
        const Choice<Value>& choice = choiceOf(value);
        setCurrentIndex(static_cast<int>(&choice - choices<Value>().data()));
        setAvailable(this, toQt(whyNot), toQt(choice.description));
    }
};

} // namespace hashwood
