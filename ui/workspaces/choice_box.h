#pragma once

#include "core/catalogue.h"
#include "ui/playback/wording.h"
#include "ui/theme/widgets.h"

#include <QComboBox>

namespace hashwood {

/// A combo box over one list of the catalogue. Each choice explains itself in its tooltip.
template <class Value> class ChoiceBox : public QComboBox {
public:
    ChoiceBox(const QString& name, std::function<void(Value)> onChosen) {
        setObjectName(name);
        for (const Choice<Value>& choice : choices<Value>()) {
            addItem(toQt(choice.label));
            setItemData(count() - 1, toQt(choice.description), Qt::ToolTipRole);
        }
        connect(this, &QComboBox::activated, this, [onChosen = std::move(onChosen)](int index) {
            onChosen(choices<Value>()[static_cast<std::size_t>(index)].value);
        });
    }

    /// With a reason, the box is disabled and says why.
    void showChoice(Value value, std::string_view whyNot = {}) {
        const Choice<Value>& choice = choiceOf(value);
        setCurrentIndex(static_cast<int>(&choice - choices<Value>().data()));
        setAvailable(this, toQt(whyNot), toQt(choice.description));
    }
};

} // namespace hashwood
