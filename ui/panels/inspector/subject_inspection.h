#pragma once

#include "ui/panels/inspector/inspection.h"

namespace hashwood {

/// Adds how a position comes to its bucket or, in another engine's trace, what its lines say.
/// `node` may be kNoNode.
void addSubjectNotes(Inspection& result, const Cursor& cursor, const ExactKey& position,
                     NodeId node);

/// The reasons, the evaluation and the free fields that a trace has for a node.
void addEnginesWords(Inspection& result, const Cursor& cursor, NodeId node);

} // namespace hashwood
