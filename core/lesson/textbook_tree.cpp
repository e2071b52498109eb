#include "core/lesson/textbook_tree.h"

#include "core/base/errors.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include <deque>
#include <fmt/format.h>

namespace hashwood {
namespace {

/// Brackets of any kind become words of their own, and a typeset minus a plain one.
std::string spacedOut(std::string_view text) {
    constexpr std::string_view kMinus = "−";
    std::string spaced;
    for (; !text.empty(); text.remove_prefix(text.starts_with(kMinus) ? kMinus.size() : 1)) {
        const char next = text.starts_with(kMinus) ? '-' : text.front();
        if (std::string_view("([{").find(next) != std::string_view::npos) {
            spaced += " ( ";
        } else if (std::string_view(")]}").find(next) != std::string_view::npos) {
            spaced += " ) ";
        } else {
            spaced += next == ',' || next == ';' ? ' ' : next;
        }
    }
    return spaced;
}

Score leafValue(std::string_view word) {
    const std::optional<Score> value =
        parseNumber<Score>(word.substr(word.starts_with('+') ? 1 : 0));
    if (!value || *value < -TextbookTree::kLargestValue || *value > TextbookTree::kLargestValue) {
        throw InputError(fmt::format("{} is not a whole number from -{} to {}", inQuotes(word),
                                     TextbookTree::kLargestValue, TextbookTree::kLargestValue));
    }
    return *value;
}

void requireFewLeaves(std::uint64_t leaves) {
    if (leaves > TextbookTree::kMostLeaves) {
        throw InputError(fmt::format("that is {} leaves, and the limit is {}", withCommas(leaves),
                                     TextbookTree::kMostLeaves));
    }
}

void requireBranching(int branching) {
    if (branching < 2 || branching > TextbookTree::kWidestBranching) {
        throw InputError(
            fmt::format("the branching has to be from 2 to {}", TextbookTree::kWidestBranching));
    }
}

std::string lettersFor(std::size_t number) {
    return (number < 26 ? "" : lettersFor(number / 26 - 1)) + static_cast<char>('A' + number % 26);
}

} // namespace

TextbookTree TextbookTree::parse(std::string_view leaves, int branching, Side root) {
    const std::string spaced = spacedOut(leaves);
    const std::vector<std::string_view> words = splitWords(spaced);
    std::vector<Score> values;
    for (const std::string_view word : words) {
        if (word != "(" && word != ")") {
            values.push_back(leafValue(word));
        }
    }
    if (values.size() < 2) {
        throw InputError("a tree needs at least two leaves, such as (3 12) (8 2)");
    }
    requireFewLeaves(values.size());
    return values.size() == words.size() ? uniform(values, branching, root)
                                         : bracketed(words, root);
}

TextbookTree TextbookTree::seeded(std::uint32_t seed, int branching, int depth, Side root) {
    requireBranching(branching);
    if (depth < 1 || depth > kDeepest) {
        throw InputError(fmt::format("the depth has to be from 1 to {}", kDeepest));
    }
    std::uint64_t leaves = 1;
    for (int ply = 0; ply < depth; ++ply) {
        leaves *= static_cast<unsigned>(branching);
    }
    requireFewLeaves(leaves);
    Random random(seed);
    std::vector<Score> values(leaves);
    std::ranges::generate(values, [&] { return static_cast<Score>(1 + random.below(20)); });
    TextbookTree tree = uniform(values, branching, root);
    tree.seed_ = seed;
    return tree;
}

TextbookTree TextbookTree::uniform(std::span<const Score> values, int branching, Side root) {
    requireBranching(branching);
    const auto width = static_cast<std::size_t>(branching);
    std::size_t fitting = width;
    while (fitting < values.size()) {
        fitting *= width;
    }
    if (fitting != values.size()) {
        throw InputError(fmt::format(
            "{} leaves do not fill a tree with {} branches at each node, which would have {}; "
            "change the branching, or group them in brackets, as in (3 12) (8 2 4)",
            values.size(), width, fitting));
    }
    TextbookTree tree(root);
    tree.grow(0, values, width);
    tree.giveNames();
    return tree;
}

TextbookTree TextbookTree::bracketed(std::span<const std::string_view> words, Side root) {
    // Brackets around the whole are the root's own.
    int open = 0;
    const auto firstClosing = std::ranges::find_if(words, [&](std::string_view word) {
        open += static_cast<int>(word == "(") - static_cast<int>(word == ")");
        return open == 0;
    });
    if (words.front() == "(" && firstClosing == words.end() - 1) {
        words = words.subspan(1, words.size() - 2);
    }
    TextbookTree tree(root);
    std::size_t parent = 0;
    for (const std::string_view word : words) {
        if (word == "(") {
            parent = tree.addChild(parent);
        } else if (word != ")") {
            const std::size_t leaf = tree.addChild(parent);
            tree.vertices_[leaf].value = leafValue(word);
        } else if (parent == 0 || tree.vertices_[parent].isLeaf()) {
            throw InputError(parent == 0 ? "a bracket is closed that was not opened"
                                         : "a pair of brackets is empty");
        } else {
            parent = tree.vertices_[parent].parent;
        }
    }
    if (parent != 0) {
        throw InputError("a bracket is not closed");
    }
    tree.giveNames();
    return tree;
}

std::size_t TextbookTree::addChild(std::size_t parent) {
    if (vertices_[parent].ply == kDeepest) {
        throw InputError(fmt::format("the tree is deeper than the limit of {}", kDeepest));
    }
    vertices_[parent].children.push_back(vertices_.size());
    vertices_.push_back({.parent = parent, .ply = vertices_[parent].ply + 1});
    return vertices_.size() - 1;
}

void TextbookTree::grow(std::size_t vertex, std::span<const Score> values, std::size_t branching) {
    if (values.size() == 1) {
        vertices_[vertex].value = values.front();
        return;
    }
    const std::size_t share = values.size() / branching;
    for (std::size_t child = 0; child < branching; ++child) {
        grow(addChild(vertex), values.subspan(child * share, share), branching);
    }
}

void TextbookTree::giveNames() {
    std::size_t letters = 0;
    for (std::deque<std::size_t> waiting{0}; !waiting.empty(); waiting.pop_front()) {
        Vertex& vertex = vertices_[waiting.front()];
        vertex.name = vertex.isLeaf() ? "" : lettersFor(letters++);
        waiting.insert(waiting.end(), vertex.children.begin(), vertex.children.end());
    }
    int leaves = 0;
    for (Vertex& vertex : vertices_) {
        vertex.name = vertex.isLeaf() ? std::to_string(++leaves) : vertex.name;
    }
}

int TextbookTree::depth() const {
    return std::ranges::max(vertices_, {}, &Vertex::ply).ply;
}

std::string TextbookTree::textBelow(std::size_t vertex) const {
    std::string text;
    for (const std::size_t child : vertices_[vertex].children) {
        text += text.empty() ? "" : " ";
        text += vertices_[child].isLeaf() ? std::to_string(vertices_[child].value)
                                          : '(' + textBelow(child) + ')';
    }
    return text;
}

} // namespace hashwood
