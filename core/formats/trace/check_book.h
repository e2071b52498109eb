#pragma once

#include "core/formats/trace/trace_findings.h"
#include "core/formats/trace/trace_header.h"

namespace hashwood {

inline constexpr std::string_view kNeedsWindow = R"("alpha" and "beta" in an enter)";
inline constexpr std::string_view kNeedsBound = R"("bound" in a store)";
inline constexpr std::string_view kNeedsScore = R"("score" in a store)";

/// Counts what the checks of a trace look at and find, and tells a mistake from an oddity.
class CheckBook {
public:
    /// Whether a case has a field, and what to ask for if it has not.
    using Need = std::pair<bool, std::string_view>;

    /// A mistake may show only at the few nodes that have a wide window, or whose best move is not
    /// their last, so these count apart.
    enum class Group : std::uint8_t { ZeroWindow, WideWindow, EarlyBest };

    explicit CheckBook(const TraceHeader& header);

    /// While it is closed, it examines and weighs no case.
    void setOpen(bool isOpen) { isOpen_ = isOpen; }
    /// Counts a case that lacks a field, and then gives false.
    bool has(TraceCheck check, std::initializer_list<Need> needs);
    /// The same, and counts a case that lacks none as examined.
    bool examines(TraceCheck check, std::initializer_list<Need> needs = {});
    /// For what the trace proves.
    void report(TraceCheck check, TraceSpot spot, std::string message);
    /// What was reported of a line has turned out to be harmless.
    void withdraw(TraceCheck check, std::uint32_t line);
    /// For what a sound search also does now and then. Each examined case is weighed, with a
    /// message if it is odd. The odd ones are reported if they turn out to be the rule.
    void weigh(TraceCheck check, Group group, TraceSpot spot, std::string oddity);
    /// Chance would make so many more of the check's cases odd. They are then held against that.
    void expect(TraceCheck check, double cases);

    CheckReports reports() const;

private:
    struct Scale {
        std::uint64_t weighed = 0;
        std::uint64_t odd = 0;
        std::vector<Finding> first;
    };
    using Scales = std::array<Scale, 3>;

    static bool isSystematic(const Scales& scales, std::optional<double> expected);

    bool isOpen_ = true;
    CheckReports reports_;
    std::array<Scales, kTraceChecks> scales_;
};

} // namespace hashwood
