#pragma once

// Writes a search as a trace that Hashwood can show and check. Copy this file into your engine.
// Moves are written as they are, so they must need no escaping in JSON. See docs/traces.md.

#include <cstdint>
#include <fstream>
#include <string>

class HashwoodTrace {
public:
    enum class Bound : std::uint8_t { Exact, Lower, Upper };

    /// Scores are for the side to move. `fields` go into the first line, such as
    /// R"("game":"chess","mate":32000,"buckets":65536,"slots":1)".
    explicit HashwoodTrace(const std::string& path, const std::string& fields = "") : file_(path) {
        file_ << R"({"hashwood_trace":1,"scores":"mover")" << (fields.empty() ? "" : ",") << fields;
        end();
    }

    /// The root's move is empty, and a null move is "pass". `again` marks a re-search.
    void enter(const std::string& move, int depth, int alpha, int beta, bool again = false) {
        begin("enter") << R"(,"depth":)" << depth << R"(,"alpha":)" << alpha << R"(,"beta":)"
                       << beta << (again ? R"(,"again":true)" : "");
        writeMove(move);
        end();
    }

    /// Gives the score back, for `return trace.leave(score);`.
    int leave(int score) {
        begin("leave") << R"(,"score":)" << score;
        end();
        return score;
    }

    void cutoff() {
        begin("cutoff");
        end();
    }

    /// `hit`: the key was found. `used`: its value ends the node.
    void probe(std::uint64_t key, std::uint64_t bucket, bool hit, bool used) {
        begin("probe") << R"(,"key":)" << key << R"(,"bucket":)" << bucket << std::boolalpha
                       << R"(,"hit":)" << hit << R"(,"used":)" << used;
        end();
    }

    /// The score as it goes into the table. `slot` is its place in a bucket of several.
    void store(std::uint64_t key, std::uint64_t bucket, int depth, int score, Bound bound,
               const std::string& move, int slot = -1) {
        const char* const inexact = bound == Bound::Lower ? "lower" : "upper";
        begin("store") << R"(,"key":)" << key << R"(,"bucket":)" << bucket << R"(,"depth":)"
                       << depth << R"(,"score":)" << score << R"(,"bound":")"
                       << (bound == Bound::Exact ? "exact" : inexact) << '"';
        if (slot >= 0) {
            file_ << R"(,"slot":)" << slot;
        }
        writeMove(move);
        end();
    }

private:
    std::ostream& begin(const char* event) { return file_ << R"({"event":")" << event << '"'; }

    void writeMove(const std::string& move) {
        if (!move.empty()) {
            file_ << R"(,"move":")" << move << '"';
        }
    }

    /// Each line is flushed, so that after a crash the trace leads up to it.
    void end() { file_ << "}\n" << std::flush; }

    std::ofstream file_;
};
