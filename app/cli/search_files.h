#pragma once

#include "app/cli/commands.h"
#include "core/sources/trace_pager.h"

// What the commands share that ask questions of a trace or a study.

namespace hashwood {

/// One search of a file.
struct FiledSearch {
    std::shared_ptr<const Recording> recording;
    /// From 1, and of how many in its file.
    std::size_t number = 1;
    std::size_t count = 1;
    std::string path = {};
    /// Null unless it is of a long trace. The recording is then only its outline.
    std::shared_ptr<TracePager> pages = nullptr;

    /// In text, names it if it is one of several.
    void announce(Format format) const;
    void warn(const std::string& warning, const Invocation& invocation) const;
    /// If it is a study of a long search.
    void warnOfOutline(const Invocation& invocation) const;
    /// Of a long trace. Throws InputError.
    std::shared_ptr<const Recording> page(std::size_t index, const Invocation& invocation,
                                          TraceWeaver* weaver = nullptr) const;
    /// One of its recordings that has a node of `known`, and its children, in full. That is `known`
    /// itself unless the trace is long. Throws InputError.
    std::shared_ptr<const Recording> withDetailOf(std::shared_ptr<const Recording> known,
                                                  NodeId node, const Invocation& invocation) const;
    /// The recording to take its figures from. Prints a warning if they do not cover it all.
    std::shared_ptr<const Recording> forFigures(const Invocation& invocation) const;
};

/// Whether it is a trace that `paging` cuts into pages. Standard input never is.
bool isLongFile(const std::string& path, const TracePaging& paging = TracePaging::usual());
/// There is at least one. Prints their warnings. Throws InputError.
std::vector<FiledSearch> readSearches(const Invocation& invocation, const std::string& path,
                                      const TracePaging& paging = TracePaging::usual());

/// As the engine has it. Null for an open end.
Json scoreJson(const Recording& recording, Score score);
/// With the sign of its bound. For one player, it is the cost of the way.
std::string boundedText(const Recording& recording, Score score, Bound bound);
std::string_view boundName(Bound bound);
std::string windowText(const Recording& recording, NodeId node);
/// Null for kNoNode, and for a search that has no file.
Json fileLineJson(const Recording& recording, NodeId node);

/// The moves to these nodes, as codes and as names.
Json movesJson(const Recording& recording, std::span<const NodeId> nodes);
std::string movesText(const Recording& recording, std::span<const NodeId> nodes);
/// The nodes from the root to this one that make a move.
std::vector<NodeId> movePathTo(const Recording& recording, NodeId node);
/// "at the root", or such as "after e4 e5".
std::string pathText(const Recording& recording, std::span<const NodeId> path);
/// Such as "after e4 e5 (line 12)".
std::string placeText(const Recording& recording, NodeId node);

} // namespace hashwood
