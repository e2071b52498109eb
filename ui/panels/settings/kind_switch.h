#pragma once

#include "core/catalogue/catalogue.h"
#include <map>

namespace hashwood {

/// Changes the kind of a table. Some kinds override other settings, and those come back when the
/// table is of another kind again.
class KindSwitch {
public:
    TableSettings switched(TableSettings table, TableKind kind, KeySource keys);

private:
    /// Each game has its own settings.
    std::map<KeySource, TableSettings> overridden_;
};

} // namespace hashwood
