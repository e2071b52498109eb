#pragma once

#include <QTest>
#include <rapidcheck.h>

#include <sstream>

namespace hashwood::test {

/// Checks a RapidCheck property with a fixed seed. Gives the counterexample, or an empty string.
template <class Property> QString counterexampleOf(Property property) {
    rc::detail::TestParams parameters;
    parameters.seed = 20'240'229;
    const rc::detail::TestResult result =
        rc::detail::checkTestable(std::move(property), rc::detail::TestMetadata(), parameters);
    if (result.template is<rc::detail::SuccessResult>()) {
        return {};
    }
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    // A failed comparison would show only its beginning.
    qWarning("%s", message.str().c_str());
    return QString::fromStdString(message.str());
}

} // namespace hashwood::test
