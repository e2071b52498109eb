#include "core/game/tictactoe/position.h"

#include "core/game/board/turns.h"

namespace hashwood::tictactoe {
namespace {

Cell imageOfCell(Cell cell, int symmetry) {
    const board::Cell image =
        board::Turn{symmetry, {3, 3}}.imageOf(board::cellAt(cell % 3, cell / 3));
    return 3 * board::rowOf(image) + board::columnOf(image);
}

} // namespace

CellSet Position::imageOfCells(CellSet cells, int symmetry) {
    unsigned image = 0;
    for (Cell cell = 0; cell < kCells; ++cell) {
        image |= contains(cells, cell) ? 1U << imageOfCell(cell, symmetry) : 0;
    }
    return static_cast<CellSet>(image);
}

int Position::canonicalSymmetry() const {
    int best = 0;
    std::array<CellSet, 2> least = marks_;
    for (int symmetry = 1; symmetry < board::Turn::kWays; ++symmetry) {
        if (const std::array image{imageOfCells(marks_[0], symmetry),
                                   imageOfCells(marks_[1], symmetry)};
            image < least) {
            least = image;
            best = symmetry;
        }
    }
    return best;
}

Position Position::image(int symmetry) const {
    return {imageOfCells(marks_[0], symmetry), imageOfCells(marks_[1], symmetry), opener_};
}

Move Position::imageOf(Move move, int symmetry) {
    return move == Move::None ? move : moveTo(imageOfCell(cellOf(move), symmetry));
}

int Position::inverseOf(int symmetry) {
    return board::Turn{symmetry}.inverse().ways;
}

} // namespace hashwood::tictactoe
