#pragma once

#include <istream>
#include <ostream>

namespace hashwood {

/// Finds the weights that best predict the results and scores of playGames' lines, and writes them
/// as the text of weights.h. The errors before and after go to `log`. Throws InputError.
void fitWeights(std::istream& positions, std::ostream& header, std::ostream& log);

} // namespace hashwood
