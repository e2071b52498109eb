#include "core/analysis/renumbering.h"

namespace hashwood {

NodeId Renumbering::of(NodeId node) const {
    if (node == kNoNode) {
        return kNoNode;
    }
    const std::uint64_t before = from_.searchedWith(node);
    const NodeId same = to_.nodeAfter(before);
    return to_.searchedWith(same) == before ? same : kNoNode;
}

std::unordered_set<NodeId> Renumbering::of(const std::unordered_set<NodeId>& nodes) const {
    std::unordered_set<NodeId> same;
    for (const NodeId node : nodes) {
        same.insert(of(node));
    }
    same.erase(kNoNode);
    return same;
}

EventIndex Renumbering::momentFor(EventIndex moment) const {
    if (moment == 0 || moment >= from_.length()) {
        return moment == 0 ? 0 : to_.length();
    }
    const NodeId last = std::max(from_.enteredBefore(moment), NodeId{1}) - 1;
    const NodeId near = to_.nodeAfter(from_.searchedWith(last));
    if (!from_.isOutlined(last) && !to_.isOutlined(near)) {
        return to_.node(near).enter + (moment - from_.node(last).enter);
    }
    const NodeId node = from_.nodeOf(moment - 1);
    if (const NodeId same = of(node); same != kNoNode) {
        for (const auto event : {&Node::leave, &Node::cutoff}) {
            if (from_.node(node).*event == moment - 1 && to_.node(same).*event != kNever) {
                return to_.node(same).*event + 1;
            }
        }
    }
    return to_.node(near).enter + 1;
}

} // namespace hashwood
