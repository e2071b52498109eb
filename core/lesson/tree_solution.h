#pragma once

#include "core/lesson/mistake.h"
#include "core/lesson/textbook_tree.h"

#include <set>
#include <vector>

namespace hashwood {

/// What the search of a textbook tree comes to, in MAX's values.
class TreeSolution {
public:
    struct Range {
        Worth alpha;
        Worth beta;
    };

    struct Solved {
        Worth value = {};

        /// As the node is left, and before its last child has reported. Where that child brings a
        /// cut, books write down either.
        Range atEnd = {};
        Range beforeLast = {};

        /// The child that gave it its value, or 0.
        std::size_t best = 0;
        Bound bound = Bound::Exact;
        bool isCut = true;
        bool closesWindow = false;
    };

    TreeSolution(const TextbookTree& tree, Algorithm algorithm);

    const Solved& at(std::size_t vertex) const { return vertices_[vertex]; }
    /// As vertices.
    const std::set<std::size_t>& cutLeaves() const { return cutLeaves_; }
    /// "3", or "≤ 2".
    std::string valueText(std::size_t vertex) const;

private:
    std::vector<Solved> vertices_;
    std::set<std::size_t> cutLeaves_;
};

// What is wrong with an answer, if anything, and what may have led to it.

std::optional<Mistake> judgeRootValue(const TextbookTree& tree, const Worth& given);
std::optional<Mistake> judgeCuts(const TextbookTree& tree, Algorithm algorithm,
                                 const std::set<std::size_t>& leaves);

} // namespace hashwood
