#pragma once

#include "core/model/cursor.h"
#include <QString>

// Sentences for the parts of a long search that are known only in outline.

namespace hashwood {

/// Empty unless the event that has just happened is one of the outline's.
QString tellOutline(const Cursor& cursor);
/// How the probes in a subtree have gone, a class a line.
QString probesBelowText(const Cursor& cursor, NodeId node);
/// Who stored an entry that is older than the page: the node's number, and the way to it as far as
/// the outline knows that.
QString originText(const Recording& recording, Origin origin);

} // namespace hashwood
