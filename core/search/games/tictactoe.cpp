#include "core/game/tictactoe/position.h"
#include "core/search/engine_of.h"

namespace hashwood {

const Engine& ticTacToeEngine() {
    static const EngineOf<tictactoe::Position> engine;
    return engine;
}

} // namespace hashwood
